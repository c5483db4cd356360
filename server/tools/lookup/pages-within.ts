import type { CorpusPage } from "../../contract/corpus.ts";
import { type Failure, listed, miss, quoted } from "../result.ts";
import type { CallContext } from "../server-features.ts";
import { findPage } from "./find-page.ts";
import { nearestIds } from "./nearest-ids.ts";

/** The ids of a page and of all that are below it, by folder or by address. */
export async function pagesWithin(reference: string, context: CallContext): Promise<Set<string> | Failure> {
  const { all, byId } = await context.corpus.pages();
  const place = await findPage(reference, context);
  const top: CorpusPage | undefined = typeof place === "object" ? place.page : undefined;
  const prefix = `${top?.id ?? reference.replace(/^\/+|\/+$/g, "")}/`;
  const ids = new Set(
    [...(top ? [top] : []), ...all.filter(({ id }) => id.startsWith(prefix))].map(({ id }) => id),
  );
  for (const id of ids) for (const child of byId.get(id)?.children ?? []) ids.add(child);
  if (ids.size > 0) return ids;

  const near = await nearestIds(reference, context.corpus);
  return miss(
    near,
    `No folder or page has the id ${quoted(reference)}.`,
    near.length > 0 && `Nearest ids: ${listed(near)}.`,
    "Or search again without `within`.",
  );
}
