import { distance } from "fastest-levenshtein";
import { compareText } from "./compare-text.ts";

/** The candidates that could be a mistyping of `typed`, nearest first. About one letter in three may differ. */
export function nearest(typed: string, candidates: Iterable<string>, count = 1): string[] {
  const wanted = typed.toLowerCase();
  const reach = Math.min(8, Math.max(1, Math.floor(wanted.length / 3)));
  const near: { candidate: string; edits: number }[] = [];
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) > reach) continue;
    const edits = editsBetween(wanted, candidate.toLowerCase());
    if (edits <= reach) near.push({ candidate, edits });
  }
  near.sort((a, b) => a.edits - b.edits || compareText(a.candidate, b.candidate));
  return near.slice(0, count).map(({ candidate }) => candidate);
}

/** Two letters that changed places are one slip, not two. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && a.length === b.length && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}
