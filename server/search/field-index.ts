import MiniSearch, { type AsPlainObject } from "minisearch";
import type { PageField, PassageField } from "./index-files.ts";
import type { ScaledTerm } from "./synonyms.ts";

const SATURATION: Readonly<Record<PageField | PassageField, { k: number; b: number }>> = {
  title: { k: 1.2, b: 0.6 },
  summary: { k: 1.2, b: 0.4 },
  links: { k: 2, b: 0.3 },
  heading: { k: 1.2, b: 0.6 },
  text: { k: 1.2, b: 0.75 },
};

/** A term's scores are kept once computed, unless fewer documents than this have it. */
const FEWEST_KEPT = 4;

export interface FieldIndex<Field extends string> {
  /** How many documents there are. */
  readonly size: number;
  /** In how many fields of all documents the term stands. */
  count(term: string): number;
  /**
   * For each document, the strength of whichever term is strongest in it, times that term's factor. A strength rises
   * from 0 toward `k + 1` with the term's count, as in BM25. The next call for the field overwrites the array.
   * `found` is given the documents of each term.
   */
  strengths(terms: Iterable<ScaledTerm>, field: Field, found: (documents: Int32Array) => void): Float64Array;
}

interface Postings {
  readonly documents: Int32Array;
  readonly strengths: Float64Array;
}

interface FieldState {
  /** Every term of the field, with its postings if they are kept. */
  readonly known: Map<string, Postings | undefined>;
  readonly strongest: Float64Array;
}

/** BM25's weight for a term that `count` of `total` documents have. */
export function rarity(count: number, total: number): number {
  return Math.log(1 + (total - count + 0.5) / (count + 0.5));
}

export function loadFields<Field extends PageField | PassageField>(
  saved: AsPlainObject,
  fields: readonly Field[],
): FieldIndex<Field> {
  // Queries reach MiniSearch as finished terms, from the tokenizer that made the index.
  const engine = MiniSearch.loadJS(saved, {
    fields: [...fields],
    tokenize: (term) => [term],
    processTerm: (term) => term,
  });
  const size = engine.documentCount;
  const counts = new Map<string, number>();
  const states = new Map(
    fields.map((field): [Field, FieldState] => [
      field,
      { known: new Map(), strongest: new Float64Array(size) },
    ]),
  );
  for (const [term, byField] of saved.index) {
    let count = 0;
    for (const [field, { known }] of states) {
      const documents = byField[saved.fieldIds[field] as number];
      if (!documents) continue;
      count += Object.keys(documents).length;
      known.set(term, undefined);
    }
    counts.set(term, count);
  }

  return {
    size,
    count: (term) => counts.get(term) ?? 0,
    strengths(terms, field, found) {
      const { known, strongest } = states.get(field) as FieldState;
      strongest.fill(0);
      for (const [term, factor] of terms) {
        if (!known.has(term)) continue;
        const postings = known.get(term) ?? retrieve(engine, term, field);
        if (postings.documents.length >= FEWEST_KEPT) known.set(term, postings);
        keepStrongest(strongest, postings, factor);
        found(postings.documents);
      }
      return strongest;
    },
  };
}

function retrieve(engine: MiniSearch, term: string, field: PageField | PassageField): Postings {
  const results = engine.search(term, { fields: [field], bm25: { ...SATURATION[field], d: 0 } });
  // MiniSearch measures rarity within one field, where a common word looks rare if few titles have it.
  // That factor is taken out here, and ranking puts in the term's rarity across the site.
  const rarityInField = rarity(results.length, engine.documentCount);
  return {
    documents: new Int32Array(results.map(({ id }) => id)),
    strengths: new Float64Array(results.map(({ score }) => score / rarityInField)),
  };
}

function keepStrongest(strongest: Float64Array, { documents, strengths }: Postings, factor: number): void {
  for (let at = 0; at < documents.length; at++) {
    const document = documents[at] as number;
    strongest[document] = Math.max(strongest[document] as number, factor * (strengths[at] as number));
  }
}
