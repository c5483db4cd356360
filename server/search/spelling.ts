import { distance } from "fastest-levenshtein";
import { compareText } from "../text/compare-text.ts";
import { stem } from "./analyse-word.ts";
import type { LoadedIndex } from "./load-index.ts";

const MOST_COMPLETIONS = 6;
const MOST_CORRECTIONS = 3;

/** The site's commonest words that begin with `typed`. */
export function completions(typed: string, index: LoadedIndex): string[] {
  return commonest(startingWith(typed, index.spellings), index).slice(0, MOST_COMPLETIONS);
}

/** The site's words that are fewest edits away, and no more than `reach`, commonest first. */
export function corrections(typed: string, reach: number, index: LoadedIndex): string[] {
  let nearest: string[] = [];
  let fewest = reach;
  for (const spelling of index.spellings) {
    if (Math.abs(spelling.length - typed.length) > fewest || !beginAlike(typed, spelling)) continue;
    const edits = countEdits(typed, spelling);
    if (edits < fewest) [nearest, fewest] = [[], edits];
    if (edits === fewest) nearest.push(spelling);
  }
  return commonest(nearest, index).slice(0, MOST_CORRECTIONS);
}

/** `lockfile` as `lock` and `file`, on a site that writes it so. */
export function splitInTwo(typed: string, index: LoadedIndex): string[] {
  let best: string[] = [];
  let bestCount = 0;
  for (let at = 3; at <= typed.length - 3; at++) {
    const halves = [typed.slice(0, at), typed.slice(at)];
    const count = Math.min(...halves.map((half) => index.count(stem(half))));
    if (count > bestCount) [best, bestCount] = [halves, count];
  }
  return best;
}

function startingWith(prefix: string, sorted: readonly string[]): string[] {
  let [start, end] = [0, sorted.length];
  while (start < end) {
    const middle = (start + end) >> 1;
    if ((sorted[middle] as string) < prefix) start = middle + 1;
    else end = middle;
  }
  while (sorted[end]?.startsWith(prefix)) end++;
  return sorted.slice(start, end);
}

/** One spelling for each term. */
function commonest(spellings: readonly string[], index: LoadedIndex): string[] {
  const byTerm = new Map(spellings.toReversed().map((spelling) => [stem(spelling), spelling]));
  return [...byTerm]
    .map(([term, spelling]) => ({ spelling, count: index.count(term) }))
    .sort((a, b) => b.count - a.count || compareText(a.spelling, b.spelling))
    .map(({ spelling }) => spelling);
}

/** Holds for any one slip in the first two letters, and spares measuring most of the vocabulary. */
function beginAlike(a: string, b: string): boolean {
  return a[0] === b[0] || a[1] === b[1] || a[1] === b[0] || a[0] === b[1];
}

/** Two letters swapped are one slip of the fingers, though Levenshtein counts two. */
function countEdits(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.endsWith(b.slice(at + 2)) ? 1 : 2;
}
