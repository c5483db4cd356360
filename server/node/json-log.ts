import type { Writable } from "node:stream";
import type { Log } from "../log/log.ts";

/** One write for many lines: a write for each would cost as much as the request that it records. */
const FLUSH_MS = 25;

export interface JsonLog {
  readonly log: Log;
  /** Resolves once everything so far has been handed to the system. */
  flush(): Promise<void>;
}

/** One JSON line an entry. Notices go to standard error, and requests to `requests`, if there is such a stream. */
export function jsonLog(requests: Writable | undefined): JsonLog {
  let pending = "";
  let clock = { now: 0, prefix: "" };
  // The reader of a log may go away, and that is no reason to stop serving.
  for (const stream of [requests, process.stderr]) stream?.on("error", () => {});

  const flush = (): Promise<void> =>
    new Promise((resolve) => {
      if (requests) requests.write(pending, () => resolve());
      else resolve();
      pending = "";
    });

  const line = (entry: object): string => {
    const now = Date.now();
    if (now !== clock.now) clock = { now, prefix: `{"time":"${new Date(now).toISOString()}",` };
    return `${clock.prefix}${JSON.stringify(entry).slice(1)}\n`;
  };

  return {
    flush,
    log(entry) {
      if ("level" in entry) process.stderr.write(line(entry));
      else if (requests) {
        if (!pending) setTimeout(flush, FLUSH_MS);
        pending += line(entry);
      }
    },
  };
}
