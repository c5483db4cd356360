import { parentPort, workerData } from "node:worker_threads";
import { emitSearch } from "../emit/emit-search.ts";

parentPort?.postMessage(emitSearch(workerData).map(({ path, body }) => [path, body()]));
