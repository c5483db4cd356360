import { mayNameOperation, type OperationKey, operationMatcher } from "../conventions/operations.ts";
import type { ExplainedResult, Searcher, SearchOptions } from "./search-types.ts";

export interface IndexedOperation extends OperationKey {
  readonly id: string;
  readonly title: string;
}

/** A query that names an operation, as `PUT /trees/42` or `updateTree` does, has that operation's page as its first hit. */
export function operationsFirst(
  searcher: Searcher,
  read: () => Promise<readonly IndexedOperation[]>,
): Searcher {
  let match: ((text: string) => IndexedOperation[]) | undefined;

  async function explain(query: string, options: SearchOptions): Promise<ExplainedResult> {
    if (!mayNameOperation(query)) return searcher.explain(query, options);
    match ??= operationMatcher(await read());
    const { offset = 0, limit, within } = options;
    const named = match(query).find(({ id }) => within?.has(id) ?? true);
    if (!named) return searcher.explain(query, options);

    // The words of a real request need not be on the page, but its title is.
    const ownWords = `${named.title} ${named.method}`.replaceAll('"', " ");
    const first = await searcher.explain(ownWords, {
      ...options,
      within: new Set([named.id]),
      offset: 0,
      limit: 1,
    });
    const [hit] = first.hits;
    if (!hit) return searcher.explain(query, options);
    const others = await searcher.explain(query, { ...options, offset: 0, limit: offset + limit });
    const alsoFound = await searcher.search(query, {
      ...options,
      within: new Set([named.id]),
      offset: 0,
      limit: 1,
    });
    const isOther = (_: unknown, at: number): boolean => others.hits[at]?.pageId !== named.id;
    const top = {
      ...hit,
      anchor: "",
      section: "",
      snippet: [`${named.method} ${named.path}`, hit.description].filter(Boolean).join(" · "),
      marks: [],
    };
    // Beside the very operation that was asked for, the rest deserve little room.
    const rest = others.evidence.filter(isOther).map((each) => ({ ...each, share: each.share / 2 }));
    return {
      ...first,
      hits: [top, ...others.hits.filter(isOther)].slice(offset, offset + limit),
      evidence: [...first.evidence, ...rest].slice(offset, offset + limit),
      total: others.total + 1 - alsoFound.total,
    };
  }

  return {
    explain,
    async search(query, options) {
      const { hits, total, suggestions } = await explain(query, options);
      return { hits, total, suggestions };
    },
  };
}
