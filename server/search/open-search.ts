import { compareText } from "../text/compare-text.ts";
import { TOKENIZER_VERSION } from "./analyse-word.ts";
import { buildIndex } from "./build-index.ts";
import { createSearcher } from "./create-searcher.ts";
import { type EntryFile, SEARCH_ENTRY } from "./index-files.ts";
import { loadIndex } from "./load-index.ts";
import { createPageReader } from "./page-texts.ts";
import type { ReadText, Searcher, SearchPage } from "./search-types.ts";

/** Opens the search of a build. The server and the browser's worker both come through here. */
export async function openSearch(
  readText: ReadText,
  notify: (notice: string) => void,
  entryPath = SEARCH_ENTRY,
): Promise<Searcher> {
  const entry: EntryFile = JSON.parse(await readText(entryPath));
  const isCurrent = entry.tokenizerVersion === TOKENIZER_VERSION;
  if (!isCurrent) {
    notify(
      `The search index was made by tokenizer version ${entry.tokenizerVersion}, and this is version ` +
        `${TOKENIZER_VERSION}, so the pages are being indexed again. Build the site again to save this step.`,
    );
  }
  const index = isCurrent ? await readText(entry.index) : await indexAgain(entry, readText);
  return createSearcher(loadIndex(index), entry.synonyms, createPageReader(entry.texts, readText));
}

async function indexAgain(entry: EntryFile, readText: ReadText): Promise<string> {
  const shards = await Promise.all(entry.texts.map(async (path) => JSON.parse(await readText(path))));
  const pages: SearchPage[] = shards.flat();
  return buildIndex(pages.sort((a, b) => compareText(a.id, b.id)));
}
