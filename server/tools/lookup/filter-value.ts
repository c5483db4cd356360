import type { Corpus } from "../../artifacts/corpus.ts";
import { PAGE_TYPES } from "../../contract/format.ts";
import { remember } from "../../memo/remember.ts";
import { compareText } from "../../text/compare-text.ts";
import { type Failure, failure, listed, quoted } from "../result.ts";
import { foldName } from "./fold.ts";

/** The values that each filter can take on this site. */
export const filterValuesOf = remember(async (corpus: Corpus) => {
  const { all } = await corpus.pages();
  const defined = (await corpus.records("status")).statuses.map(({ name }) => name);
  return {
    type: [...new Set([...PAGE_TYPES, ...all.map((page) => page.type)])],
    status: [...new Set([...defined, ...all.flatMap((page) => page.status ?? [])])],
    audience: [...new Set(all.flatMap((page) => page.audience ?? []))].sort(compareText),
  };
});

/** The site's own spelling of a filter's value. An unknown one is refused, since no results would read as "none exist". */
export function filterValue(filter: string, typed: string, known: readonly string[]): string | Failure {
  const wanted = foldName(typed);
  const value = known.includes(typed) ? typed : known.find((name) => foldName(name) === wanted);
  if (value !== undefined) return value;
  return failure(
    `This site has no ${filter} ${quoted(typed)}.`,
    known.length
      ? `Use one of: ${listed(known)}; or leave \`${filter}\` out.`
      : `No page sets one, so leave \`${filter}\` out.`,
  );
}
