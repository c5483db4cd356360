import { parentPort, workerData } from "node:worker_threads";
import type { PageInput } from "../markdown/parsed-page.ts";
import type { ParseWorkerData } from "../parse/parse-in-workers.ts";
import { parseToJson } from "../parse/parse-to-json.ts";
import { diskIncludes } from "../read/disk-includes.ts";

const { folder, includeRoot }: ParseWorkerData = workerData;
const includes = diskIncludes(folder, includeRoot);

parentPort?.on("message", (batch: readonly PageInput[]) => {
  parentPort?.postMessage(batch.map((input) => parseToJson(input, includes)));
});
