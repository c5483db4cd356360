import { createSearcher } from "./create-searcher.ts";
import type { EntryFile } from "./index-files.ts";
import { type Language, type LoadStemmer, openLanguage } from "./language.ts";
import { loadIndex } from "./load-index.ts";
import { operationsFirst } from "./operations-first.ts";
import type { ReadText, Searcher } from "./search-types.ts";

/** Opens an index of this version. The server and the browser's worker both come through here. */
export async function openSearch(
  entry: EntryFile,
  readText: ReadText,
  loadStemmer: LoadStemmer,
): Promise<Searcher> {
  const [index, ...languages] = await Promise.all([
    loadIndex(entry, readText),
    ...entry.languages.map((spec) => openLanguage(spec, loadStemmer)),
  ]);
  const searcher = createSearcher(index, languages as [Language], entry.synonyms);
  const { operations } = entry;
  return operations
    ? operationsFirst(searcher, async () => JSON.parse(await readText(operations)))
    : searcher;
}
