import type { Corpus } from "../artifacts/corpus.ts";
import { MAX_QUERY_LENGTH } from "../search/search-types.ts";

/** A small site's first searches are quick anyway, so the number of pages used grows with the site. */
const ONE_PAGE_IN = 15;
const MOST_PAGES = 100;

const LIMIT = 8;

/**
 * Searches a build for its own words, and throws the results away. A large site's first searches are otherwise several
 * times slower than later ones: their code is not compiled yet, and the commonest terms are not scored.
 * `mayGoOn` is awaited before each search, and ends the rehearsal by giving false.
 */
export async function rehearse(corpus: Corpus, mayGoOn: () => Promise<boolean>): Promise<void> {
  const [{ all }, searcher] = await Promise.all([corpus.pages(), corpus.searcher()]);
  const step = Math.max(ONE_PAGE_IN, Math.ceil(all.length / MOST_PAGES));
  for (const { title, description } of all.filter((_, at) => at % step === step - 1)) {
    const misspelt = title.replace(/(\p{L}{3})\p{L}/u, "$1");
    for (const query of [description, misspelt]) {
      if (!(await mayGoOn())) return;
      await searcher.search(query.slice(0, MAX_QUERY_LENGTH), { limit: LIMIT });
    }
  }
}
