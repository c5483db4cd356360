import { byScore } from "./by-score.ts";
import type { IndexedPage } from "./index-files.ts";
import type { LoadedIndex } from "./load-index.ts";
import type { Concept } from "./plan-query.ts";

export interface PassageMatch {
  /** Its position in its page. */
  readonly at: number;
  readonly score: number;
  /** The bits of the concepts that it has. */
  readonly concepts: number;
}

export interface Candidate {
  readonly page: IndexedPage;
  readonly score: number;
  /** Best first. Made on demand, since only the top pages are looked into. */
  passages(): PassageMatch[];
}

/** What each field says of the page as a whole, against 1 for the text of a passage. */
const PAGE_WEIGHT = { title: 2, summary: 0.7, links: 0.7, heading: 0.75 };
/** A passage is read under its page's title. */
const TITLE_IN_PASSAGE = 0.5;
const PAGE_K = 2;
const PAGE_B = 0.6;
const PASSAGE_K = 4;
/** The whole page, against 1 for its best passage. */
const WHOLE_PAGE_SHARE = 1.5;

interface Tally {
  readonly pageScores: Float64Array;
  readonly pageConcepts: Int32Array;
  readonly passageScores: Float64Array;
  readonly passageConcepts: Int32Array;
}

/** The first pass, on the index alone. A page scores for its whole text and, again, for its best passage. */
export function rankPages(concepts: readonly Concept[], index: LoadedIndex): Candidate[] {
  const tally: Tally = {
    pageScores: new Float64Array(index.pages.length),
    pageConcepts: new Int32Array(index.pages.length),
    passageScores: new Float64Array(index.passageIndex.size),
    passageConcepts: new Int32Array(index.passageIndex.size),
  };
  for (const concept of concepts) addConcept(concept, tally, index);

  const essential = concepts.reduce((bits, { role, bit }) => (role === "hint" ? bits : bits | bit), 0);
  const candidates: Candidate[] = [];
  for (let at = 0; at < index.pages.length; at++) {
    if (!((tally.pageConcepts[at] as number) & essential)) continue;
    const page = index.pages[at] as IndexedPage;
    const first = index.firstPassageOfPage[at] as number;
    let best = 0;
    for (let next = 0; next < page.passageCount; next++) {
      best = Math.max(best, tally.passageScores[first + next] as number);
    }
    const score = ((tally.pageScores[at] as number) + best) * page.standing;
    candidates.push({ page, score, passages: () => passagesOf(first, page.passageCount, tally) });
  }
  return byScore(candidates);
}

function addConcept(concept: Concept, tally: Tally, index: LoadedIndex): void {
  const { pageIndex, passageIndex, firstPassageOfPage, pageOfPassage, pages } = index;
  const { terms, weight, bit } = concept;
  // Most concepts are on few pages, and only those are read.
  const isOnPage = new Uint8Array(pages.length);
  const inPages = (found: Int32Array): void => {
    for (let at = 0; at < found.length; at++) isOnPage[found[at] as number] = 1;
  };
  const inPassages = (found: Int32Array): void => {
    for (let at = 0; at < found.length; at++) isOnPage[pageOfPassage[found[at] as number] as number] = 1;
  };
  const titles = pageIndex.strengths(terms, "title", inPages);
  const summaries = pageIndex.strengths(terms, "summary", inPages);
  const links = pageIndex.strengths(terms, "links", inPages);
  const headings = passageIndex.strengths(terms, "heading", inPassages);
  const texts = passageIndex.strengths(terms, "text", inPassages);
  const usualLength = passageIndex.size / pages.length;

  for (let page = 0; page < pages.length; page++) {
    if (!isOnPage[page]) continue;
    const first = firstPassageOfPage[page] as number;
    const { passageCount } = pages[page] as IndexedPage;
    const title = TITLE_IN_PASSAGE * (titles[page] as number);
    const fromTitle = saturate(title, PASSAGE_K);
    let inText = 0;
    let bestHeading = 0;
    for (let passage = first; passage < first + passageCount; passage++) {
      const text = texts[passage] as number;
      const heading = headings[passage] as number;
      if (text + heading === 0) continue;
      inText += text;
      bestHeading = Math.max(bestHeading, heading);
      // The title counts for every passage of its page, so a passage scores only what it adds to that.
      const gain = saturate(title + text + heading, PASSAGE_K) - fromTitle;
      (tally.passageScores[passage] as number) += weight * gain;
      (tally.passageConcepts[passage] as number) |= bit;
    }
    const strength =
      inText / (1 - PAGE_B + (PAGE_B * passageCount) / usualLength) +
      PAGE_WEIGHT.title * (titles[page] as number) +
      PAGE_WEIGHT.heading * bestHeading +
      PAGE_WEIGHT.summary * (summaries[page] as number) +
      PAGE_WEIGHT.links * (links[page] as number);
    if (strength === 0) continue;
    (tally.pageScores[page] as number) +=
      weight * (WHOLE_PAGE_SHARE * saturate(strength, PAGE_K) + fromTitle);
    (tally.pageConcepts[page] as number) |= bit;
    if (title) (tally.passageConcepts[first] as number) |= bit;
  }
}

function passagesOf(first: number, count: number, tally: Tally): PassageMatch[] {
  const matches: PassageMatch[] = [];
  for (let at = 0; at < count; at++) {
    const concepts = tally.passageConcepts[first + at] as number;
    if (concepts) matches.push({ at, concepts, score: tally.passageScores[first + at] as number });
  }
  return byScore(matches);
}

function saturate(strength: number, k: number): number {
  return (strength * (k + 1)) / (strength + k);
}
