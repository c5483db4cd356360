import type { Word } from "./analyse-word.ts";
import { type IndexedPage, PAGE_FIELDS, PASSAGE_FIELDS } from "./index-files.ts";
import { createIndexWriter } from "./index-writer.ts";
import { pageStanding } from "./page-standing.ts";
import type { SearchPage } from "./search-types.ts";
import { createTokenizer } from "./tokenizer.ts";

/** The JSON of an `IndexFile`, for pages that are already cut into passages. */
export function buildIndex(pages: readonly SearchPage[]): string {
  const tokenize = createTokenizer();
  const words = new Set<Word>();
  const termsOf = (text: string, keepStopWords = false): string[] => {
    const terms: string[] = [];
    for (const word of tokenize(text).words) {
      if (word.isStopWord && !keepStopWords) continue;
      words.add(word);
      for (const term of word.terms) terms.push(term);
    }
    return terms;
  };
  const lines = (texts: readonly string[]): string => texts.join("\n").normalize("NFC");

  const linkTexts = linkTextsByTarget(pages);
  const pageIndex = createIndexWriter(PAGE_FIELDS);
  const passageIndex = createIndexWriter(PASSAGE_FIELDS);
  for (const page of pages) {
    pageIndex.add({
      title: termsOf(lines([page.title, ...page.aliases]), true),
      summary: termsOf(lines([page.description, page.id, ...page.breadcrumbs, ...page.questions])),
      links: termsOf(lines(linkTexts.get(page.id) ?? [])),
    });
    for (const { title, text, code } of page.sections) {
      passageIndex.add({ heading: termsOf(lines([title]), true), text: termsOf(`${text}\n${code}`) });
    }
  }

  const indexed = pages.map((page) => indexedPage(page, linkTexts.get(page.id)?.length ?? 0));
  const spellings = [...new Set([...words].flatMap((word) => word.spellings))].sort().join(" ");
  return `{"pages":${JSON.stringify(indexed)},"spellings":${JSON.stringify(spellings)},"pageIndex":${pageIndex.toJson()},"passageIndex":${passageIndex.toJson()}}`;
}

function linkTextsByTarget(pages: readonly SearchPage[]): ReadonlyMap<string, readonly string[]> {
  const texts = new Map(pages.map((page): [string, string[]] => [page.id, []]));
  for (const { sections } of pages) {
    for (const { pageId, text } of sections.flatMap((section) => section.links))
      texts.get(pageId)?.push(text);
  }
  return texts;
}

function indexedPage(page: SearchPage, inboundLinks: number): IndexedPage {
  const { id, type, status, audience, sections } = page;
  return {
    id,
    type,
    status,
    audience,
    passageCount: sections.length,
    standing: pageStanding(page, inboundLinks),
  };
}
