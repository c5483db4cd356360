import { parentPort, workerData } from "node:worker_threads";
import { diskIncludes } from "../sources/disk-includes.ts";
import type { PageInput } from "../sources/page-input.ts";
import type { ParseWorkerData } from "./parse-in-workers.ts";
import { parseToJson } from "./parse-to-json.ts";

const { folder, includeRoot }: ParseWorkerData = workerData;
const includes = diskIncludes(folder, includeRoot);

parentPort?.on("message", (batch: readonly PageInput[]) => {
  parentPort?.postMessage(batch.map((input) => parseToJson(input, includes)));
});
