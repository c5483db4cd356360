import { parentPort, workerData } from "node:worker_threads";
import { createPartIndexer, type IndexPartOf } from "../../server/search/index-part.ts";
import { openDiskCache } from "../cache/disk-cache.ts";
import { sha256 } from "../sha256.ts";
import { emitSearch } from "./emit-search.ts";
import { INDEX_WORKER, type IndexWorkerData, type MadeFile } from "./start-indexing.ts";

const { input, cacheFor }: IndexWorkerData = workerData;
const disk = cacheFor === undefined ? undefined : openDiskCache(cacheFor, INDEX_WORKER);
const indexPart = createPartIndexer();
const keys: string[] = [];

const cachedPart: IndexPartOf = (texts) => {
  const key = sha256(JSON.stringify(texts));
  keys.push(key);
  const json = disk?.get(key);
  if (json) return JSON.parse(json);
  const part = indexPart(texts);
  disk?.set(key, JSON.stringify(part));
  return part;
};

const files = emitSearch(input, disk && cachedPart);
disk?.save(keys);
parentPort?.postMessage(
  files.map(
    ({ path, body, hash }): MadeFile => ({
      path,
      bytes: Buffer.from(body()),
      hash: hash?.() ?? sha256(body()),
    }),
  ),
);
