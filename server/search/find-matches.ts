import type { Meaning, QueryPlan } from "./plan-query.ts";
import type { Tokens } from "./tokenizer.ts";

/** A place in a text that has one of the query's concepts. */
export interface Match extends Meaning {
  /** In words, not counting stop words. */
  readonly place: number;
}

export function findMatches({ words }: Tokens, { meanings }: QueryPlan): Match[] {
  const matches: Match[] = [];
  let place = 0;
  const note = (term: string): void => {
    const meaning = meanings.get(term);
    if (meaning) matches.push({ concept: meaning.concept, factor: meaning.factor, place });
  };
  for (const word of words) {
    if (word.isStopWord) continue;
    for (const term of word.wholes) note(term);
    for (const term of word.parts) {
      note(term);
      place++;
    }
  }
  return matches;
}
