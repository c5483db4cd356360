import type { Word } from "./analyse-word.ts";
import { PAGE_FIELDS, PASSAGE_FIELDS, type PageField, type PassageField } from "./index-files.ts";
import { type Segment, segmentOf } from "./segment.ts";
import { createTokenizer } from "./tokenizer.ts";

/** All that is indexed of a run of pages, in NFC. */
export interface PartTexts {
  readonly pages: readonly Readonly<Record<PageField, string>>[];
  readonly passages: readonly Readonly<Record<PassageField, string>>[];
}

/** Their share of the index. It is plain JSON data and depends on nothing else, so a build can keep it for the next. */
export interface IndexPart {
  readonly pages: Segment;
  readonly passages: Segment;
  readonly spellings: readonly string[];
}

export type IndexPartOf = (texts: PartTexts) => IndexPart;

export function createPartIndexer(): IndexPartOf {
  const tokenize = createTokenizer();
  return (texts) => {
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
    const pages = texts.pages.map(({ title, summary, links }) => ({
      title: termsOf(title, true),
      summary: termsOf(summary),
      links: termsOf(links),
    }));
    const passages = texts.passages.map(({ heading, text }) => ({
      heading: termsOf(heading, true),
      text: termsOf(text),
    }));
    const spellings = new Set<string>();
    for (const word of words) for (const spelling of word.spellings) spellings.add(spelling);
    return {
      pages: segmentOf(PAGE_FIELDS, pages),
      passages: segmentOf(PASSAGE_FIELDS, passages),
      spellings: [...spellings],
    };
  };
}
