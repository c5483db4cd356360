import { compareText } from "../text/compare-text.ts";
import { cutIntoRuns } from "./cut-into-runs.ts";
import { fold } from "./fold.ts";
import type { Ranges, SpellingsFile, TermEntry } from "./index-files.ts";
import { countOf, type MergedIndex, type MergedTerm } from "./merge-parts.ts";
import { MOST_COMPLETIONS, MOST_COMPOUNDS, SHORTEST_COMPOUND_PART } from "./spelling.ts";

/** Keeps a file of the index, and gives its path. */
export type StoreFile = (kind: string, json: string) => string;

/** In characters. A smaller file wastes less of a download, and more files make the entry file longer. */
const TERM_FILE_SIZE = 10_000;
const SPELLING_FILE_SIZE = 24_000;
const MOST_SHARED_POSTINGS = 6000;

/** The terms that each term is a piece of. */
type Longer = Map<string, MergedTerm[]>;

export function writeTerms({ terms }: MergedIndex, joinsWords: boolean, store: StoreFile): Ranges {
  const completions: Longer = new Map();
  const compounds: Longer = new Map();
  const note = (longer: Longer, piece: string, whole: MergedTerm, most: number): void => {
    if (!terms.has(piece)) return;
    const list = longer.get(piece) ?? [];
    if (list.length < most && !list.includes(whole)) longer.set(piece, [...list, whole]);
  };
  const sorted = [...terms.values()].sort((a, b) => compareText(a.term, b.term));
  for (const whole of sorted.filter(({ spelling }) => spelling).sort((a, b) => countOf(b) - countOf(a))) {
    const { term } = whole;
    for (let end = 1; end < term.length; end++)
      note(completions, term.slice(0, end), whole, MOST_COMPLETIONS);
    if (joinsWords) for (const piece of piecesOf(term)) note(compounds, piece, whole, MOST_COMPOUNDS);
  }

  const entries = sorted.map((merged) => {
    const { term } = merged;
    const packed = merged.postings.join("");
    const postings =
      packed.length > MOST_SHARED_POSTINGS ? { path: store("postings", JSON.stringify(packed)) } : packed;
    const longer = completions.get(term)?.map(({ spelling = "" }) => spelling) ?? [];
    const joined = compounds.get(term)?.map((compound) => compound.term) ?? [];
    const entry: TermEntry = [term, countOf(merged), merged.inNames, postings, longer, joined];
    return { term, json: JSON.stringify(entry.slice(0, joined.length ? 6 : longer.length ? 5 : 4)) };
  });
  return cutIntoRuns(entries, TERM_FILE_SIZE, ({ term, json }) => [term, json.length]).map((run) => [
    run[0]?.term ?? "",
    store("terms", `[${run.map(({ json }) => json).join()}]`),
  ]);
}

/** The beginnings and ends of a term that could be one of the words of a compound. */
function* piecesOf(term: string): Generator<string> {
  for (let length = SHORTEST_COMPOUND_PART; length <= term.length - 3; length++) {
    yield term.slice(0, length);
    yield term.slice(-length);
  }
}

export function writeSpellings({ spellings }: MergedIndex, store: StoreFile): Ranges {
  const sorted = [...spellings]
    .map(([spelling, term]) => ({ key: fold(spelling), spelling, count: countOf(term) }))
    .sort((a, b) => compareText(a.key, b.key) || compareText(a.spelling, b.spelling));
  return cutIntoRuns(sorted, SPELLING_FILE_SIZE, ({ key }) => [key, key.length]).map((run) => {
    const file: SpellingsFile = {
      spellings: run.map(({ spelling }) => spelling),
      counts: run.map(({ count }) => count),
    };
    return [run[0]?.key ?? "", store("spellings", JSON.stringify(file))];
  });
}
