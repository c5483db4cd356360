// `lockstep-docs/server`: the handler for any runtime with web-standard APIs. Nothing here may import `node:`.

import { openCorpus } from "./artifacts/corpus.ts";
import { type ReadFile, remoteSnapshot } from "./artifacts/remote-snapshot.ts";
import { createApp, type Handler } from "./http/app.ts";
import { appOptions, type HandlerOptions } from "./http/handler-options.ts";

export type { ReadFile } from "./artifacts/remote-snapshot.ts";
export type { Handler } from "./http/app.ts";
export type { HandlerOptions } from "./http/handler-options.ts";
export type { LogEntry } from "./log/log.ts";

/** Serves the build that `readFile` gives now. Rejects if its manifest or settings are damaged. */
export async function createHandler(
  options: HandlerOptions & { readonly readFile: ReadFile },
): Promise<Handler> {
  const app = appOptions(options);
  const snapshot = await remoteSnapshot(options.readFile);
  const corpus = await openCorpus(snapshot, (message) => app.log({ level: "warning", message }));
  return createApp({ ...app, current: () => corpus });
}
