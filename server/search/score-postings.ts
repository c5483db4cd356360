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

/** MiniSearch makes several objects for each document. In small batches they are collected while that is cheap. */
const BATCH = 1000;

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

function scoreField(postings: readonly Posting[], field: Field, averageLength: number): Strengths {
  const strengths = new Float32Array(postings.length);
  for (let first = 0; first < postings.length; first += BATCH)
    scoreBatch(postings.slice(first, first + BATCH), field, averageLength, strengths.subarray(first));
  return { documents: new Int32Array(postings.map(({ document }) => document)), strengths };
}

/** MiniSearch is given back a slice of its index that has this one term, and scores it as it would in the whole. */
function scoreBatch(
  postings: readonly Posting[],
  field: Field,
  averageLength: number,
  strengths: Float32Array,
): void {
  const count = postings.length;
  const documentIds: Record<number, number> = {};
  const fieldLength: Record<number, number[]> = {};
  const frequencies: Record<number, number> = {};
  for (const [id, posting] of postings.entries()) {
    documentIds[id] = id;
    fieldLength[id] = [posting.fieldLength];
    frequencies[id] = posting.frequency;
  }
  const engine = MiniSearch.loadJS(
    {
      documentCount: count,
      nextId: count,
      documentIds,
      fieldIds: { [field]: 0 },
      fieldLength,
      averageFieldLength: [averageLength],
      storedFields: {},
      index: [["term", { 0: frequencies }]],
      serializationVersion: 2,
    },
    { fields: [field] },
  );
  // MiniSearch measures rarity within one field, where a common word looks rare if few titles have it.
  // That factor is taken out here, and ranking puts in the term's rarity across the site.
  for (const { id, score } of engine.search("term", { bm25: { ...SATURATION[field], d: 0 } }))
    strengths[id] = score / rarity(count, count);
}
