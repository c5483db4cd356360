import type { Meaning, QueryPlan } from "./plan-query.ts";
import type { Tokens } from "./tokenizer.ts";

/** A place in a text that has one of the query's concepts. */
export interface Match extends Meaning {
  /** In words, not counting stop words. */
  readonly place: number;
}

export function findMatches({ words }: Tokens, { meanings, termFilter }: QueryPlan): Match[] {
  const matches: Match[] = [];
  let place = 0;
  for (const word of words) {
    if (termFilter[word.hash] && !word.isStopWord) {
      const { terms, wholes } = word;
      for (let at = 0; at < terms.length; at++) {
        const meaning = meanings.get(terms[at] as string);
        if (!meaning) continue;
        matches.push({
          concept: meaning.concept,
          factor: meaning.factor,
          place: place + Math.max(0, at - wholes.length),
        });
      }
    }
    place += word.width;
  }
  return matches;
}
