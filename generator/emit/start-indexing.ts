import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SearchInput } from "../../server/contract/search/search-types.ts";
import { compiledFile } from "../compiled-file.ts";
import { emitSearch } from "./emit-search.ts";
import type { OutputFile } from "./output-file.ts";

/** For fewer pages, starting a worker costs more than it saves. */
const WORKER_THRESHOLD = 200;

/** The search index. A large one is made on another core, while this thread writes the pages. */
export async function startIndexing(input: SearchInput): Promise<OutputFile[]> {
  if (input.pages.length < WORKER_THRESHOLD) return emitSearch(input);
  const worker = new Worker(compiledFile("workers/index-worker.js"), { workerData: input, execArgv: [] });
  const [files]: [string, string | Uint8Array][][] = await once(worker, "message");
  return (files ?? []).map(([path, body]) => ({ path, body: () => body }));
}
