import { SEARCH_ENTRY } from "../../../../server/search/index-files.ts";
import { openSearch } from "../../../../server/search/open-search.ts";
import type { Searcher, SearchResult } from "../../../../server/search/search-types.ts";

export interface SearchRequest {
  readonly id: number;
  /** The site's base path, with a slash at each end. */
  readonly base: string;
  /** An empty one only loads the index. */
  readonly query: string;
  readonly limit: number;
}

export type SearchReply =
  { readonly id: number; readonly result: SearchResult } | { readonly id: number; readonly error: string };

class DownloadError extends Error {}

async function download(base: string, path: string): Promise<string> {
  // The entry file keeps its name from build to build, so a cached copy may name files that are gone.
  const response = await fetch(base + path, { cache: path === SEARCH_ENTRY ? "no-cache" : "default" });
  // Some static hosts answer for a missing file with the home page.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) {
    throw new DownloadError(`The search index could not be loaded: ${base + path} is not available.`);
  }
  return response.text();
}

function createSearch(): (request: SearchRequest) => Promise<SearchResult> {
  let opened: Promise<Searcher> | undefined;

  const attempt = async ({ base, query, limit }: SearchRequest): Promise<SearchResult> => {
    opened ??= openSearch((path) => download(base, path), console.info);
    const used = opened;
    let searcher: Searcher | undefined;
    try {
      searcher = await used;
      return await searcher.search(query, { limit });
    } catch (error) {
      if (opened === used && (!searcher || error instanceof DownloadError)) opened = undefined;
      throw error;
    }
  };

  // A file goes missing when the site is built again under an open page. The second attempt opens the new build.
  return (request) =>
    attempt(request).catch((error) =>
      error instanceof DownloadError ? attempt(request) : Promise.reject(error),
    );
}

const search = createSearch();

addEventListener("message", async ({ data: request }: MessageEvent<SearchRequest>) => {
  const reply: SearchReply = await search(request).then(
    (result) => ({ id: request.id, result }),
    (error: Error) => ({ id: request.id, error: error.message }),
  );
  postMessage(reply);
});
