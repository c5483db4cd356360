import { type IndexedPage, PAGE_FIELDS, PASSAGE_FIELDS, shardOf } from "./index-files.ts";
import { createPartIndexer, type IndexPartOf, type PartTexts } from "./index-part.ts";
import { createIndexWriter } from "./index-writer.ts";
import { pageStanding } from "./page-standing.ts";
import type { SearchPage } from "./search-types.ts";

/** On average. Smaller parts are quicker to index again, and slower to join. */
const PAGES_A_PART = 32;

type LinkTexts = ReadonlyMap<string, readonly string[]>;

/** The JSON of an `IndexFile`, for pages that are already cut into passages. */
export function buildIndex(
  pages: readonly SearchPage[],
  indexPart: IndexPartOf = createPartIndexer(),
): string {
  const linkTexts = linkTextsByTarget(pages);
  const pageIndex = createIndexWriter(PAGE_FIELDS);
  const passageIndex = createIndexWriter(PASSAGE_FIELDS);
  const known = new Set<string>();
  for (const run of inRuns(pages)) {
    const part = indexPart(textsOf(run, linkTexts));
    pageIndex.add(part.pages);
    passageIndex.add(part.passages);
    for (const spelling of part.spellings) known.add(spelling);
  }

  const indexed = pages.map((page) => indexedPage(page, linkTexts.get(page.id)?.length ?? 0));
  const spellings = [...known].sort().join(" ");
  return `{"pages":${JSON.stringify(indexed)},"spellings":${JSON.stringify(spellings)},"pageIndex":${pageIndex.toJson()},"passageIndex":${passageIndex.toJson()}}`;
}

/** A page's id says whether it begins a run, so a page that comes or goes disturbs no other run. */
function inRuns(pages: readonly SearchPage[]): SearchPage[][] {
  const runs: SearchPage[][] = [];
  for (const page of pages) {
    if (runs.length === 0 || shardOf(page.id, PAGES_A_PART) === 0) runs.push([]);
    runs.at(-1)?.push(page);
  }
  return runs;
}

function textsOf(pages: readonly SearchPage[], linkTexts: LinkTexts): PartTexts {
  const lines = (texts: readonly string[]): string => texts.join("\n").normalize("NFC");
  return {
    pages: pages.map((page) => ({
      title: lines([page.title, ...page.aliases]),
      summary: lines([page.description, page.id, ...page.breadcrumbs, ...page.questions]),
      links: lines(linkTexts.get(page.id) ?? []),
    })),
    passages: pages.flatMap(({ sections }) =>
      sections.map(({ title, text, code }) => ({ heading: lines([title]), text: `${text}\n${code}` })),
    ),
  };
}

function linkTextsByTarget(pages: readonly SearchPage[]): LinkTexts {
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
