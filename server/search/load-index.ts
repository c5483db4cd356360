import { type FieldIndex, loadFields, rarity } from "./field-index.ts";
import {
  type IndexedPage,
  type IndexFile,
  PAGE_FIELDS,
  PASSAGE_FIELDS,
  type PageField,
  type PassageField,
} from "./index-files.ts";

export interface LoadedIndex {
  readonly pages: readonly IndexedPage[];
  readonly pageIndex: FieldIndex<PageField>;
  readonly passageIndex: FieldIndex<PassageField>;
  readonly firstPassageOfPage: Int32Array;
  readonly pageOfPassage: Int32Array;
  readonly spellings: readonly string[];
  /** About how many passages have the term. It is 0 only for a term that the site lacks. */
  count(term: string): number;
  rarity(term: string): number;
}

export function loadIndex(json: string): LoadedIndex {
  const file: IndexFile = JSON.parse(json);
  const firstPassageOfPage = new Int32Array(file.pages.length);
  const pageOfPassage = new Int32Array(file.passageIndex.documentCount);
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
    rarity: (term) => rarity(Math.min(count(term), passageIndex.size), passageIndex.size),
    firstPassageOfPage,
    pageOfPassage,
    spellings: file.spellings.split(" "),
  };
}
