import MiniSearch from "minisearch";
import { FIELDS, type Field } from "./index-files.ts";
import type { Posting } from "./pack-postings.ts";

const SATURATION: Readonly<Record<Field, { k: number; b: number }>> = {
  title: { k: 1.2, b: 0.6 },
  summary: { k: 1.2, b: 0.4 },
  links: { k: 2, b: 0.3 },
  heading: { k: 1.2, b: 0.6 },
  text: { k: 1.2, b: 0.75 },
};

/** The documents that have a term in one field, in order. A strength rises from 0 toward `k + 1` with its frequency, as in BM25. */
export interface Strengths {
  readonly documents: Int32Array;
  readonly strengths: Float32Array;
}

export type TermStrengths = Readonly<Record<Field, Strengths>>;

const NONE: Strengths = { documents: new Int32Array(), strengths: new Float32Array() };

/** BM25's weight for a term that `count` of `total` documents have. */
export function rarity(count: number, total: number): number {
  return Math.log(1 + (total - count + 0.5) / (count + 0.5));
}

export function scorePostings(
  postings: readonly Posting[],
  averageLengths: readonly number[],
): TermStrengths {
  const byField = FIELDS.map((field, at) => {
    const own = postings.filter((posting) => posting.field === at);
    return [field, own.length > 0 ? scoreField(own, field, averageLengths[at] ?? 1) : NONE];
  });
  return Object.fromEntries(byField);
}

/** MiniSearch is given back the slice of its index that has this one term, and scores it as it would in the whole. */
function scoreField(postings: readonly Posting[], field: Field, averageLength: number): Strengths {
  const count = postings.length;
  const column = <Value>(read: (posting: Posting) => Value): Record<number, Value> => ({
    ...postings.map(read),
  });
  const engine = MiniSearch.loadJS(
    {
      documentCount: count,
      nextId: count,
      documentIds: column(({ document }) => document),
      fieldIds: { [field]: 0 },
      fieldLength: column(({ fieldLength }) => [fieldLength]),
      averageFieldLength: [averageLength],
      storedFields: {},
      index: [["term", { 0: column(({ frequency }) => frequency) }]],
      serializationVersion: 2,
    },
    { fields: [field] },
  );
  const results = engine.search("term", { bm25: { ...SATURATION[field], d: 0 } }).sort((a, b) => a.id - b.id);
  // MiniSearch measures rarity within one field, where a common word looks rare if few titles have it.
  // That factor is taken out here, and ranking puts in the term's rarity across the site.
  const rarityInField = rarity(count, count);
  return {
    documents: new Int32Array(results.map(({ id }) => id)),
    strengths: new Float32Array(results.map(({ score }) => score / rarityInField)),
  };
}
