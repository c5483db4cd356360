import { parentPort, workerData } from "node:worker_threads";
import { indexFile } from "../emit/emit-search.ts";

const { path, body, hash } = indexFile(workerData);
parentPort?.postMessage({ path, body: body(), hash: hash?.() });
