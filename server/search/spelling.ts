import { distance } from "fastest-levenshtein";
import { compareText } from "../text/compare-text.ts";
import { fold } from "./fold.ts";
import type { Language } from "./language.ts";
import type { LoadedIndex, Spelling } from "./load-index.ts";

export const MOST_COMPLETIONS = 6;
export const MOST_COMPOUNDS = 8;
export const SHORTEST_COMPOUND_PART = 4;
const MOST_CORRECTIONS = 3;

/** What a word that the site lacks may stand for. These are all that read the list of spellings. */
export interface Speller {
  /** The site's commonest words that begin with `typed`. */
  completions(typed: string): Promise<string[]>;
  /** The site's words that are fewest edits away, and no more than `mostEdits`, commonest first. */
  corrections(typed: string, mostEdits: number): Promise<string[]>;
  /** `Zugriffsschlüssel` for `Schlüssel`. */
  compounds(typed: string): Promise<string[]>;
  /** `lockfile` as `lock` and `file`, on a site that writes it so. */
  halves(typed: string): Promise<string[]>;
}

export function createSpeller(index: LoadedIndex, language: Language): Speller {
  /** One spelling for each term. */
  const commonest = (spellings: readonly Spelling[], most: number): string[] => {
    const byTerm = new Map<string, string>();
    const sorted = spellings.toSorted((a, b) => b.count - a.count || compareText(a.spelling, b.spelling));
    for (const { spelling } of sorted) {
      const term = language.termOf(spelling);
      if (!byTerm.has(term)) byTerm.set(term, spelling);
      if (byTerm.size === most) break;
    }
    return [...byTerm.values()];
  };
  const countOf = async (spelling: string): Promise<number> =>
    (await index.entryOf(language.termOf(spelling)))?.[1] ?? 0;

  return {
    completions: async (typed) => commonest(await index.spellings(fold(typed)), MOST_COMPLETIONS),
    async corrections(typed, mostEdits) {
      const plain = fold(typed);
      // Few slips are in the first letter, so the whole list is seldom read.
      const near = nearestOf(plain, await index.spellings(plain.charAt(0)), 1);
      const found = near.length > 0 ? near : nearestOf(plain, await index.spellings(""), mostEdits);
      return commonest(found, MOST_CORRECTIONS);
    },
    async compounds(typed) {
      const term = language.termOf(typed);
      if (term.length < SHORTEST_COMPOUND_PART) return [];
      const isCompound = ({ plain }: Spelling): boolean =>
        plain.length >= term.length + 3 && plain.includes(term);
      return commonest((await index.spellings("")).filter(isCompound), MOST_COMPOUNDS);
    },
    async halves(typed) {
      let best: string[] = [];
      let bestCount = 0;
      for (let at = 3; at <= typed.length - 3; at++) {
        const [first, second] = [typed.slice(0, at), typed.slice(at)];
        // A joint may stand between them, as the s of Zugriffsschlüssel does.
        for (const head of language.joinsWords ? [first, first.replace(/(?:e?[ns]|e)$/, "")] : [first]) {
          // The beginnings of a word are neighbours in the index, so they are looked up first.
          const headCount = head.length < 3 ? 0 : await countOf(head);
          const count = headCount > bestCount ? Math.min(headCount, await countOf(second)) : 0;
          if (count > bestCount) [best, bestCount] = [[head, second], count];
        }
      }
      return best;
    },
  };
}

function nearestOf(typed: string, spellings: readonly Spelling[], mostEdits: number): Spelling[] {
  let nearest: Spelling[] = [];
  let fewest = mostEdits;
  for (const spelling of spellings) {
    const { plain } = spelling;
    if (Math.abs(plain.length - typed.length) > fewest || !beginAlike(typed, plain)) continue;
    const edits = countEdits(typed, plain);
    if (edits < fewest) [nearest, fewest] = [[], edits];
    if (edits === fewest) nearest.push(spelling);
  }
  return nearest;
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
