import type { TermEntry } from "./index-files.ts";
import type { LoadedIndex } from "./load-index.ts";
import { rarity } from "./score-postings.ts";

/** The terms that one query has looked up. It asks for them in a few rounds, since each round is a wait in a browser. */
export interface Vocabulary {
  lookUp(terms: readonly string[]): Promise<void>;
  entryOf(term: string): TermEntry | undefined;
  /** About how many passages have the term. It is 0 only for a term that the site lacks. */
  count(term: string): number;
  rarity(term: string): number;
}

export function createVocabulary(index: LoadedIndex): Vocabulary {
  const entries = new Map<string, TermEntry | undefined>();
  const count = (term: string): number => entries.get(term)?.[1] ?? 0;
  return {
    async lookUp(terms) {
      const missing = [...new Set(terms)].filter((term) => !entries.has(term));
      const found = await Promise.all(missing.map(index.entryOf));
      for (const [at, term] of missing.entries()) entries.set(term, found[at]);
    },
    entryOf: (term) => entries.get(term),
    count,
    rarity: (term) => rarity(Math.min(count(term), index.passageCount), index.passageCount),
  };
}
