import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SearchInput } from "../../server/contract/search/search-types.ts";
import { compiledFile } from "../compiled-file.ts";
import { emitSearch } from "./emit-search.ts";
import type { OutputFile } from "./output-file.ts";

/** For fewer pages, starting a worker costs more than it saves. */
const WORKER_THRESHOLD = 200;

const resourceLimits = { maxYoungGenerationSizeMb: 96 };

/** A file as the worker hands it over. */
export interface IndexedFile {
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly hash?: string;
}

/** The search index. A large one is made on another core, while this thread writes the pages. */
export async function startIndexing(input: SearchInput): Promise<OutputFile[]> {
  if (input.pages.length < WORKER_THRESHOLD) return emitSearch(input);
  const worker = new Worker(compiledFile("workers/index-worker.js"), {
    workerData: input,
    resourceLimits,
    execArgv: [],
  });
  const [files]: IndexedFile[][] = await once(worker, "message");
  return (files ?? []).map(({ path, bytes, hash }) => ({ path, body: () => bytes, hash: () => hash }));
}
