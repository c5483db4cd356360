import { parentPort, workerData } from "node:worker_threads";
import { emitSearch } from "../emit/emit-search.ts";
import type { IndexedFile } from "../emit/start-indexing.ts";

const encoder = new TextEncoder();
const files = emitSearch(workerData).map(
  ({ path, body, hash }): IndexedFile => ({ path, bytes: encoder.encode(body()), hash: hash?.() }),
);
parentPort?.postMessage(
  files,
  files.map(({ bytes }) => bytes.buffer),
);
