import type { Word } from "./analyse-word.ts";
import type { IndexedPage } from "./index-files.ts";
import type { LoadedIndex } from "./load-index.ts";
import type { ReadPage } from "./page-texts.ts";
import { completions, corrections } from "./spelling.ts";
import { isFiller } from "./stop-words.ts";

const MOST_SUGGESTIONS = 3;
const SHARED_BEGINNING = 5;

/** Words of the site that are farther from the query's than a search dares to assume. */
export function similarWords(words: readonly Word[], index: LoadedIndex): string[] {
  const typed = words
    .flatMap((word) => word.partSpellings)
    .filter((part) => part.length > 2 && !isFiller(part));
  const similar = typed
    .slice(0, MOST_SUGGESTIONS)
    .flatMap((spelling) => [
      ...corrections(spelling, Math.min(4, Math.floor(spelling.length / 2)), index),
      ...completions(spelling.slice(0, SHARED_BEGINNING), index),
    ]);
  return [...new Set(similar)].filter((spelling) => !typed.includes(spelling)).slice(0, MOST_SUGGESTIONS);
}

/** For a query that is like nothing on the site: the titles of the pages that are most linked to. */
export function mainTopics(pages: readonly IndexedPage[], readPage: ReadPage): Promise<string[]> {
  const main = pages.toSorted((a, b) => b.standing - a.standing).slice(0, MOST_SUGGESTIONS);
  return Promise.all(main.map(async ({ id }) => (await readPage(id)).title));
}
