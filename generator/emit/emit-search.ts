import { TOKENIZER_VERSION } from "../../server/search/analyse-word.ts";
import { buildIndex } from "../../server/search/build-index.ts";
import { cutPassages } from "../../server/search/cut-passages.ts";
import { type EntryFile, SEARCH_ENTRY, shardOf } from "../../server/search/index-files.ts";
import type { IndexPartOf } from "../../server/search/index-part.ts";
import type { SearchInput, SearchPage } from "../../server/search/search-types.ts";
import { compareText } from "../../server/text/compare-text.ts";
import { sha256 } from "../sha256.ts";
import { jsonFile, type OutputFile } from "./output-file.ts";

const SHARD_CHARACTERS = 48_000;
const MOST_SHARDS = 512;

export function emitSearch(input: SearchInput, indexPart?: IndexPartOf): OutputFile[] {
  const pages = input.pages.map(cutPassages).sort((a, b) => compareText(a.id, b.id));
  const index = hashedFile("index", buildIndex(pages, indexPart));
  const texts = shard(pages).map((json, at) => hashedFile(`text-${at}`, `[${json.join()}]`));
  const entry: EntryFile = {
    tokenizerVersion: TOKENIZER_VERSION,
    index: index.path,
    texts: texts.map((file) => file.path),
    synonyms: input.synonyms,
  };
  return [jsonFile(input.entry ?? SEARCH_ENTRY, () => entry), index, ...texts];
}

/** The number of files is a power of two, so it changes, and moves pages, only when the site doubles. */
function shard(pages: readonly SearchPage[]): string[][] {
  const entries = pages.map((page) => ({ id: page.id, json: JSON.stringify(page) }));
  const characters = entries.reduce((sum, { json }) => sum + json.length, 0);
  let count = 1;
  while (count < MOST_SHARDS && count < pages.length && count * SHARD_CHARACTERS < characters) count *= 2;
  const shards = Array.from({ length: count }, (): string[] => []);
  for (const { id, json } of entries) shards[shardOf(id, count)]?.push(json);
  return shards;
}

function hashedFile(name: string, json: string): OutputFile {
  const body = `${json}\n`;
  const hash = sha256(body);
  return { path: `_data/search/${name}.${hash.slice(0, 16)}.json`, body: () => body, hash: () => hash };
}
