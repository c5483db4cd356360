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
    for (const { word } of tokenize(text)) {
      if (word.isStopWord && !keepStopWords) continue;
      words.add(word);
      for (const term of word.terms) terms.push(term);
    }
    return terms;
  };
  const lines = (texts: readonly string[]): string => texts.join("\n").normalize("NFC");

  const pageIndex = createIndexWriter(PAGE_FIELDS);
  const passageIndex = createIndexWriter(PASSAGE_FIELDS);
  for (const page of pages) {
    const path = page.id.replaceAll("-", " ");
    pageIndex.add({
      title: termsOf(lines([page.title, ...page.aliases]), true),
      summary: termsOf(lines([page.description, path, ...page.breadcrumbs, ...page.questions])),
      links: termsOf(lines(page.inboundLinks.map((link) => link.text))),
    });
    for (const { title, text, code } of page.sections) {
      passageIndex.add({ heading: termsOf(lines([title]), true), text: termsOf(`${text}\n${code}`) });
    }
  }

  const spellings = [...new Set([...words].flatMap((word) => word.spellings))].sort().join(" ");
  return `{"pages":${JSON.stringify(pages.map(indexedPage))},"spellings":${JSON.stringify(spellings)},"pageIndex":${pageIndex.toJson()},"passageIndex":${passageIndex.toJson()}}`;
}

function indexedPage(page: SearchPage): IndexedPage {
  const { id, type, status, audience, sections } = page;
  return { id, type, status, audience, passageCount: sections.length, standing: pageStanding(page) };
}
