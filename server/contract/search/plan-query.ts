import { nearest } from "../nearest.ts";
import { stem } from "./analyse-word.ts";
import type { LoadedIndex } from "./load-index.ts";
import { rarity } from "./load-index.ts";
import { FILLER_WORDS, STOP_WORDS } from "./stop-words.ts";
import type { Tokenizer } from "./tokenizer.ts";

export interface Concept {
  readonly weight: number;
  readonly terms: ReadonlyMap<string, number>;
}

export function planQuery(query: string, index: LoadedIndex, tokenize: Tokenizer): Concept[] {
  const concepts = new Map<string, Concept>();
  const count = (term: string): number => index.passageIndex.count(term) + index.pageIndex.count(term);
  for (const { word } of tokenize(query).slice(0, 64)) {
    for (const spelling of word.spellings) {
      const known = count(stem(spelling)) > 0 ? spelling : nearest(spelling, index.spellings)[0];
      if (!known) continue;
      const term = stem(known);
      const weak = STOP_WORDS.has(spelling) || FILLER_WORDS.has(spelling);
      const weight =
        (weak ? 0.1 : 1) * rarity(Math.min(count(term), index.passageIndex.size), index.passageIndex.size);
      concepts.set(term, { weight, terms: new Map([[term, 1]]) });
    }
  }
  return [...concepts.values()];
}
