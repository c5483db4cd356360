import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SearchInput, SearchPage } from "../../server/contract/search/search-types.ts";
import { compiledFile } from "../compiled-file.ts";
import { emitSearch, entryFile, searchPages, textFiles } from "./emit-search.ts";
import type { OutputFile } from "./output-file.ts";

/** For fewer pages, starting a worker costs more than it saves. */
const WORKER_THRESHOLD = 200;

const resourceLimits = { maxYoungGenerationSizeMb: 96 };

/** The files of the search. A large index is made on another core, while this thread writes everything else. */
export function startIndexing(input: SearchInput): Iterable<OutputFile> | AsyncIterable<OutputFile> {
  if (input.pages.length < WORKER_THRESHOLD) return emitSearch(input);
  const pages = searchPages(input);
  const indexing = indexInWorker(pages);
  return (async function* () {
    const texts = textFiles(pages);
    yield* texts;
    const index = await indexing;
    yield* [index, entryFile(input, index, texts)];
  })();
}

async function indexInWorker(workerData: readonly SearchPage[]): Promise<OutputFile> {
  const worker = new Worker(compiledFile("workers/index-worker.js"), {
    workerData,
    resourceLimits,
    execArgv: [],
  });
  const [{ path, body, hash }] = await once(worker, "message");
  return { path, body: () => body, hash: () => hash };
}
