import type { AsPlainObject } from "minisearch";
import type { SearchInput, SearchPage } from "./search-types.ts";

/** The one file with a fixed name. Pages cannot name a hashed file, or every edit would change every page. */
export const SEARCH_ENTRY = "_data/search.json";

/** With the text files, this is all that indexing needs, so a later version can index an earlier build again. */
export interface EntryFile {
  readonly tokenizerVersion: number;
  readonly index: string;
  /** Each holds an array of the pages for which `shardOf` gives its position. */
  readonly texts: readonly string[];
  readonly synonyms: SearchInput["synonyms"];
}

/** What ranking and filters need to know of a page before its text is fetched. */
export interface IndexedPage extends Pick<SearchPage, "id" | "type" | "status" | "audience"> {
  readonly passageCount: number;
  /** A factor on its score, whatever the query. */
  readonly standing: number;
}

/** A document's id is its position: in `pages`, or among the passages of all pages in that order. */
export interface IndexFile {
  readonly pages: readonly IndexedPage[];
  readonly pageIndex: AsPlainObject;
  readonly passageIndex: AsPlainObject;
  /** Every word before stemming, sorted, with spaces between: what typos and half-typed words are matched to. */
  readonly spellings: string;
}

export const PAGE_FIELDS = ["title", "summary", "links"] as const;
export const PASSAGE_FIELDS = ["heading", "text"] as const;

export type PageField = (typeof PAGE_FIELDS)[number];
export type PassageField = (typeof PASSAGE_FIELDS)[number];

/** FNV-1a of the id, so that a page stays in its file when others come and go. */
export function shardOf(id: string, shardCount: number): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return (hash >>> 8) % shardCount;
}
