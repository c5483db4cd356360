import { byScore } from "./by-score.ts";
import { followLinks } from "./follow-links.ts";
import type { IndexedPage } from "./index-files.ts";
import type { LoadedIndex } from "./load-index.ts";
import type { ReadPage } from "./page-texts.ts";
import { applyQuotes, findQuotes, withoutQuotes } from "./phrases.ts";
import { planQuery } from "./plan-query.ts";
import { type Candidate, rankPages } from "./rank-pages.ts";
import { createCloseReader } from "./read-closely.ts";
import {
  MAX_QUERY_LENGTH,
  type Searcher,
  type SearchHit,
  type SearchInput,
  type SearchOptions,
  type SearchResult,
} from "./search-types.ts";
import { makeSnippet } from "./snippet.ts";
import { mainTopics, similarWords } from "./suggest-queries.ts";
import { gatherSynonyms } from "./synonyms.ts";
import { createTokenizers } from "./tokenizer.ts";

/** Always this many, whatever the limit and offset, so that the order of hits depends on neither. */
const PAGES_READ_CLOSELY = 10;

export function createSearcher(
  index: LoadedIndex,
  siteNames: SearchInput["synonyms"],
  readPage: ReadPage,
): Searcher {
  const tokenizers = createTokenizers();
  const { tokenize, tokenizeOnce } = tokenizers;
  const synonyms = gatherSynonyms(siteNames, tokenizeOnce);

  async function search(query: string, options: SearchOptions): Promise<SearchResult> {
    const words = tokenizeOnce(query).words;
    const plan = planQuery(words, synonyms, index);
    const matching = rankPages(plan.concepts, index).filter(({ page }) => passes(page, options));
    const quoting = await applyQuotes(matching, findQuotes(query, plan, tokenizeOnce), readPage);
    if (quoting.length === 0) {
      const near = matching.length > 0 ? [withoutQuotes(query)] : similarWords(words, index);
      const allowed = index.pages.filter((page) => passes(page, options));
      return {
        hits: [],
        total: 0,
        suggestions: near.length > 0 ? near : await mainTopics(allowed, readPage),
      };
    }

    const ranked = await followLinks(quoting, readPage);
    const readClosely = createCloseReader({ plan, index, tokenize });
    const read = async (candidate: Candidate) => {
      const page = await readPage(candidate.page.id);
      const { factor, passage } = readClosely(candidate, page);
      return { page, passage, score: candidate.score * factor };
    };
    const { offset = 0, limit } = options;
    const top = await Promise.all(ranked.slice(0, PAGES_READ_CLOSELY).map(read));
    const rest = await Promise.all(ranked.slice(Math.max(offset, top.length), offset + limit).map(read));
    const hits = [...byScore(top).slice(offset, offset + limit), ...rest].map(
      ({ page, passage }): SearchHit => ({
        pageId: page.id,
        title: page.title,
        description: page.description,
        anchor: passage.anchor,
        section: passage.title,
        ...makeSnippet(page, passage, plan, tokenizers),
      }),
    );
    return { hits, total: ranked.length, suggestions: [] };
  }

  return {
    async search(query, options) {
      if (query.length > MAX_QUERY_LENGTH) {
        throw new RangeError(
          `The query has ${query.length} characters, and the limit is ${MAX_QUERY_LENGTH}. Keep its key words.`,
        );
      }
      return query.trim() ? search(query.normalize("NFC"), options) : { hits: [], total: 0, suggestions: [] };
    },
  };
}

function passes(page: IndexedPage, { type, status, audience }: SearchOptions): boolean {
  const same = (a: string | undefined, b: string): boolean => a?.toLowerCase() === b.toLowerCase();
  return (
    (!type || same(page.type, type)) &&
    (!status || same(page.status, status)) &&
    (!audience || page.audience.some((each) => same(each, audience)))
  );
}
