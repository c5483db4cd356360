import type { Concept, QueryPlan } from "./plan-query.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** For a word of a name that is not in the query. Looking each one up would read much of the index. */
const USUAL_RARITY = 4;

/** From 0 to 1: the share of a title or heading that is in the query, times the share of the query that is in it. */
export function likeness(name: string, plan: QueryPlan, tokenize: Tokenizer): number {
  const found = new Map<Concept, number>();
  let asked = 0;
  let whole = 0;
  for (const word of tokenize(name).words) {
    let widest = 0;
    for (const term of word.terms) {
      const meaning = plan.meanings.get(term);
      if (!meaning) continue;
      found.set(meaning.concept, Math.max(meaning.factor, found.get(meaning.concept) ?? 0));
      if (word.wholes[0] === term) widest = meaning.factor;
    }
    if (word.isStopWord && !plan.meanings.has(word.parts[0] ?? "")) continue;
    for (const term of word.parts) {
      const rarity = plan.meanings.has(term) ? plan.vocabulary.rarity(term) : USUAL_RARITY;
      whole += rarity;
      asked += rarity * Math.max(widest, plan.meanings.get(term)?.factor ?? 0);
    }
  }
  if (asked === 0) return 0;
  let covered = 0;
  for (const [{ weight }, factor] of found) covered += weight * factor;
  return (asked / whole) * (covered / plan.weight);
}
