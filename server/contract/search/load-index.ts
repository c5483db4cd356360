import MiniSearch, { type AsPlainObject } from "minisearch";
import {
  type IndexedPage,
  type IndexFile,
  PAGE_FIELDS,
  PASSAGE_FIELDS,
  type PageField,
  type PassageField,
} from "./index-files.ts";

/** A document that has a term. Its strength rises from 0 toward `k + 1` with the term's count, as in BM25. */
export type Visit = (document: number, strength: number) => void;

export interface Saturation {
  readonly k: number;
  readonly b: number;
}

export interface FieldIndex<Field extends string> {
  /** In how many fields of all documents the term stands. */
  count(term: string): number;
  retrieve(term: string, field: Field, saturation: Saturation, visit: Visit): void;
}

export interface LoadedIndex {
  readonly pages: readonly IndexedPage[];
  readonly pageIndex: FieldIndex<PageField>;
  readonly passageIndex: FieldIndex<PassageField>;
  readonly pageOfPassage: Uint32Array;
  readonly firstPassageOfPage: Uint32Array;
  readonly spellings: readonly string[];
  /** About how many passages have the term. It is 0 only for a term that the site lacks. */
  count(term: string): number;
  rarity(term: string): number;
}

export function loadIndex(json: string): LoadedIndex {
  const file: IndexFile = JSON.parse(json);
  const pageOfPassage = new Uint32Array(file.passageIndex.documentCount);
  const firstPassageOfPage = new Uint32Array(file.pages.length);
  let first = 0;
  for (const [page, { passageCount }] of file.pages.entries()) {
    firstPassageOfPage[page] = first;
    pageOfPassage.fill(page, first, first + passageCount);
    first += passageCount;
  }
  const pageIndex = loadFields(file.pageIndex, PAGE_FIELDS);
  const passageIndex = loadFields(file.passageIndex, PASSAGE_FIELDS);
  const count = (term: string): number => passageIndex.count(term) || pageIndex.count(term);
  return {
    pages: file.pages,
    pageIndex,
    passageIndex,
    count,
    rarity: (term) => rarity(Math.min(count(term), pageOfPassage.length), pageOfPassage.length),
    pageOfPassage,
    firstPassageOfPage,
    spellings: file.spellings.split(" "),
  };
}

/** BM25's weight for a term that `count` of `total` documents have. */
function rarity(count: number, total: number): number {
  return Math.log(1 + (total - count + 0.5) / (count + 0.5));
}

function loadFields<Field extends string>(saved: AsPlainObject, fields: readonly Field[]): FieldIndex<Field> {
  // Queries reach MiniSearch as finished terms, from the tokenizer that made the index.
  const engine = MiniSearch.loadJS(saved, {
    fields: [...fields],
    tokenize: (term) => [term],
    processTerm: (term) => term,
  });
  const size = engine.documentCount;
  const counts = new Map<string, number>();
  const termsOfField = new Map(fields.map((field) => [field, new Set<string>()]));
  for (const [term, byField] of saved.index) {
    let count = 0;
    for (const [field, terms] of termsOfField) {
      const documents = byField[saved.fieldIds[field] as number];
      if (!documents) continue;
      count += Object.keys(documents).length;
      terms.add(term);
    }
    counts.set(term, count);
  }
  return {
    count: (term) => counts.get(term) ?? 0,
    retrieve(term, field, { k, b }, visit) {
      if (!termsOfField.get(field)?.has(term)) return;
      const results = engine.search(term, { fields: [field], bm25: { k, b, d: 0 } });
      // MiniSearch measures rarity within one field, where a common word looks rare if few titles have it.
      // That factor is taken out here, and ranking puts in the term's rarity across the site.
      const rarityInField = rarity(results.length, size);
      for (const { id, score } of results) visit(id, score / rarityInField);
    },
  };
}
