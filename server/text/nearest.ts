import { distance } from "fastest-levenshtein";
import { compareText } from "./compare-text.ts";

/** The candidates that could be a mistyping of `typed`, nearest first. About one letter in three may differ. */
export function nearest(typed: string, candidates: Iterable<string>, count = 1): string[] {
  const wanted = typed.toLowerCase();
  let reach = Math.min(8, Math.max(1, Math.floor(wanted.length / 3)));
  const near: { candidate: string; edits: number }[] = [];
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) > reach) continue;
    const edits = editsBetween(wanted, candidate.toLowerCase());
    if (edits > reach) continue;
    near.push({ candidate, edits });
    near.sort((a, b) => a.edits - b.edits || compareText(a.candidate, b.candidate)).splice(count);
    // Once there are enough, only one that is as near can matter.
    reach = near[count - 1]?.edits ?? reach;
  }
  return near.map(({ candidate }) => candidate);
}

/** Two letters that changed places are one slip, not two. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let [first, last] = [0, a.length - 1];
  while (a[first] === b[first]) first++;
  while (a[last] === b[last]) last--;
  const isMove = a[first] === b[last] || a[last] === b[first];
  return isMove && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}
