import type { SearchResult } from "../../../server/search/search-types.ts";
import type { SearchReply, SearchRequest } from "./entries/search-worker.ts";
import { config } from "./site-config.ts";

export type Search = (query: string, limit: number) => Promise<SearchResult>;

const TIME_LIMIT_MS = 15_000;

/** Starts the worker at the first call, and again after it has failed to load or has stalled. */
export function createSearchClient(entry = config.searchEntry): Search {
  const waiting = new Map<number, (reply: SearchReply) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  function start(): Worker {
    const started = new Worker(config.searchWorker);
    started.addEventListener("message", ({ data }: MessageEvent<SearchReply>) =>
      waiting.get(data.id)?.(data),
    );
    started.addEventListener("error", () => stop("The search worker could not be loaded."));
    return started;
  }

  /** Ends its downloads too. Those that were complete are in the browser's cache for the next attempt. */
  function stop(error: string): void {
    worker?.terminate();
    worker = undefined;
    for (const [id, settle] of waiting) settle({ id, error });
  }

  return (query, limit) =>
    new Promise((resolve, reject) => {
      const request: SearchRequest = { id: ++lastId, base: config.base, entry, query, limit };
      const timer = setTimeout(() => stop("The search took too long."), TIME_LIMIT_MS);
      waiting.set(request.id, (reply) => {
        clearTimeout(timer);
        waiting.delete(reply.id);
        if ("result" in reply) resolve(reply.result);
        else reject(new Error(reply.error));
      });
      worker ??= start();
      worker.postMessage(request);
    });
}
