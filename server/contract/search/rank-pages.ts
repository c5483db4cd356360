import type { IndexedPage, PageField, PassageField } from "./index-files.ts";
import type { FieldIndex, LoadedIndex, Saturation } from "./load-index.ts";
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

const SATURATION: Readonly<Record<PageField | PassageField, Saturation>> = {
  title: { k: 1.2, b: 0.6 },
  summary: { k: 1.2, b: 0.4 },
  links: { k: 2, b: 0.3 },
  heading: { k: 1.2, b: 0.6 },
  text: { k: 1.2, b: 0.75 },
};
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
    passageScores: new Float64Array(index.pageOfPassage.length),
    passageConcepts: new Int32Array(index.pageOfPassage.length),
  };
  for (const concept of concepts) addConcept(concept, tally, index);

  const essential = concepts.reduce((bits, { role, bit }) => (role === "hint" ? bits : bits | bit), 0);
  const candidates: Candidate[] = [];
  for (const [at, page] of index.pages.entries()) {
    if (!(read(tally.pageConcepts, at) & essential)) continue;
    const first = read(index.firstPassageOfPage, at);
    let best = 0;
    for (let next = 0; next < page.passageCount; next++) {
      best = Math.max(best, read(tally.passageScores, first + next));
    }
    const score = (read(tally.pageScores, at) + best) * page.standing;
    candidates.push({ page, score, passages: () => passagesOf(first, page.passageCount, tally) });
  }
  return byScore(candidates);
}

/** Engines may differ in the last digit of a logarithm, so scores are rounded, and ties keep their order. */
export function byScore<Scored extends { readonly score: number }>(items: readonly Scored[]): Scored[] {
  return items.toSorted((a, b) => Math.fround(b.score) - Math.fround(a.score));
}

function addConcept(concept: Concept, tally: Tally, index: LoadedIndex): void {
  const { pageIndex, passageIndex, pageOfPassage, pages } = index;
  const { weight, bit } = concept;
  const titles = strengths(concept, pageIndex, "title");
  const inPassages = strengths(concept, passageIndex, "text");
  const inPages = new Map<number, number>();

  const usualLength = pageOfPassage.length / pages.length;
  for (const [passage, strength] of inPassages) {
    const page = read(pageOfPassage, passage);
    const length = (pages[page] as IndexedPage).passageCount / usualLength;
    add(inPages, page, strength / (1 - PAGE_B + PAGE_B * length));
  }
  const bestHeadings = new Map<number, number>();
  for (const [passage, strength] of strengths(concept, passageIndex, "heading")) {
    add(inPassages, passage, strength);
    keepBest(bestHeadings, read(pageOfPassage, passage), strength);
  }
  const pageFields = [
    [titles, PAGE_WEIGHT.title],
    [bestHeadings, PAGE_WEIGHT.heading],
    [strengths(concept, pageIndex, "summary"), PAGE_WEIGHT.summary],
    [strengths(concept, pageIndex, "links"), PAGE_WEIGHT.links],
  ] as const;
  for (const [found, share] of pageFields) {
    for (const [page, strength] of found) add(inPages, page, share * strength);
  }

  for (const [page, strength] of inPages) {
    const title = saturate(TITLE_IN_PASSAGE * (titles.get(page) ?? 0), PASSAGE_K);
    (tally.pageScores[page] as number) += weight * (WHOLE_PAGE_SHARE * saturate(strength, PAGE_K) + title);
    (tally.pageConcepts[page] as number) |= bit;
    if (title) (tally.passageConcepts[read(index.firstPassageOfPage, page)] as number) |= bit;
  }
  // The title has counted for every passage of its page, so a passage scores only what it adds to that.
  for (const [passage, strength] of inPassages) {
    const title = TITLE_IN_PASSAGE * (titles.get(read(pageOfPassage, passage)) ?? 0);
    const gain = saturate(title + strength, PASSAGE_K) - saturate(title, PASSAGE_K);
    (tally.passageScores[passage] as number) += weight * gain;
    (tally.passageConcepts[passage] as number) |= bit;
  }
}

function strengths<Field extends PageField | PassageField>(
  concept: Concept,
  index: FieldIndex<Field>,
  field: Field,
): Map<number, number> {
  const found = new Map<number, number>();
  for (const [term, factor] of concept.terms) {
    index.retrieve(term, field, SATURATION[field], (id, strength) => keepBest(found, id, factor * strength));
  }
  return found;
}

function passagesOf(first: number, count: number, tally: Tally): PassageMatch[] {
  const matches: PassageMatch[] = [];
  for (let at = 0; at < count; at++) {
    const concepts = read(tally.passageConcepts, first + at);
    if (concepts) matches.push({ at, concepts, score: read(tally.passageScores, first + at) });
  }
  return byScore(matches);
}

function saturate(strength: number, k: number): number {
  return (strength * (k + 1)) / (strength + k);
}

function add(sums: Map<number, number>, id: number, amount: number): void {
  sums.set(id, (sums.get(id) ?? 0) + amount);
}

function keepBest(bests: Map<number, number>, id: number, amount: number): void {
  if (amount > (bests.get(id) ?? 0)) bests.set(id, amount);
}

function read(numbers: ArrayLike<number>, at: number): number {
  return numbers[at] as number;
}
