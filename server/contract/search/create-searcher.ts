import type { LoadedIndex } from "./load-index.ts";
import type { ReadPage } from "./page-texts.ts";
import { planQuery } from "./plan-query.ts";
import { MAX_QUERY_LENGTH, type Searcher, type SearchInput } from "./search-types.ts";
import { createTokenizer } from "./tokenizer.ts";

export function createSearcher(
  index: LoadedIndex,
  _synonyms: SearchInput["synonyms"],
  readPage: ReadPage,
): Searcher {
  const tokenize = createTokenizer();
  return {
    async search(query, { limit, offset = 0, type, status, audience }) {
      if (query.length > MAX_QUERY_LENGTH)
        throw new RangeError(`The query is over ${MAX_QUERY_LENGTH} characters. Shorten it.`);
      const concepts = planQuery(query.normalize("NFC"), index, tokenize);
      const pages = new Map<number, number>();
      const passages = new Map<number, number>();
      const saturation = { k: 1.2, b: 0.6 };
      for (const { weight, terms } of concepts) {
        for (const term of terms.keys()) {
          for (const field of ["title", "summary"] as const)
            index.pageIndex.retrieve(term, field, saturation, (id, strength) =>
              pages.set(id, (pages.get(id) ?? 0) + weight * strength),
            );
          for (const field of ["heading", "text"] as const)
            index.passageIndex.retrieve(term, field, saturation, (id, strength) =>
              passages.set(id, (passages.get(id) ?? 0) + weight * strength),
            );
        }
      }
      const best = new Map<number, number>();
      for (const [passage, score] of [...passages].sort((a, b) => b[1] - a[1])) {
        const page = index.pageOfPassage[passage] ?? 0;
        if (best.has(page)) continue;
        best.set(page, passage - (index.firstPassageOfPage[page] ?? 0));
        pages.set(page, (pages.get(page) ?? 0) + score);
      }
      const ranked = [...pages]
        .sort((a, b) => b[1] - a[1] || a[0] - b[0])
        .filter(([at]) => {
          const page = index.pages[at];
          return (
            (!type || page?.type === type) &&
            (!status || page?.status === status) &&
            (!audience || page?.audience.includes(audience))
          );
        });
      const hits = ranked.slice(offset, offset + limit).map(async ([at]) => {
        const page = await readPage(index.pages[at]?.id ?? "");
        const section = page.sections[best.get(at) ?? 0];
        const text = (section?.text || section?.code || page.description).replace(/\s+/g, " ");
        const found = tokenize(text).filter(({ word }) =>
          word.terms.some((term) => concepts.some(({ terms }) => terms.has(term))),
        );
        const from = Math.max(0, (found[0]?.start ?? 0) - 40);
        const marks = found
          .filter(({ end }) => end <= from + 200)
          .map(({ start, end }) => [start - from, end - from] as const);
        return {
          pageId: page.id,
          title: page.title,
          anchor: section?.anchor ?? "",
          section: section?.title ?? "",
          snippet: text.slice(from, from + 200),
          marks,
        };
      });
      return { hits: await Promise.all(hits), total: ranked.length, suggestions: [] };
    },
  };
}
