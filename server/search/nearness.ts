import type { Match } from "./find-matches.ts";
import type { QueryPlan } from "./plan-query.ts";

/** In words, not counting stop words. */
const FARTHEST_NEIGHBOUR = 4;

/** From 0 to 1, which is for texts that have every two neighbours of the query side by side and in order. */
export function nearness(texts: readonly (readonly Match[])[], { pairs }: QueryPlan): number {
  let earned = 0;
  let possible = 0;
  for (const { first, second, weight } of pairs) {
    let best = 0;
    for (const matches of texts) {
      for (let at = 0; at < matches.length; at++) {
        const one = matches[at] as Match;
        if (one.concept !== first && one.concept !== second) continue;
        for (let next = at + 1; next < matches.length; next++) {
          const other = matches[next] as Match;
          // Words in the other order count as one farther apart.
          const gap = Math.max(1, other.place - one.place + Number(one.concept === second));
          if (gap > FARTHEST_NEIGHBOUR) break;
          if (other.concept === (one.concept === first ? second : first))
            best = Math.max(best, (one.factor * other.factor) / gap);
        }
      }
    }
    earned += weight * best;
    possible += weight;
  }
  return possible && earned / possible;
}
