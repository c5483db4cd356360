import type { ParsedPage } from "../markdown/parsed-page.ts";
import type { LoadedConfig } from "../settings/config/load-config.ts";
import { diskIncludes } from "../sources/disk-includes.ts";
import type { PageInput } from "../sources/page-input.ts";
import type { Content } from "../sources/read-content.ts";
import { openDiskCache } from "./disk-cache.ts";
import { isCurrent, keyOf, type ParseEntry } from "./parse-entry.ts";
import { PARSE_WORKER, parseInWorkers, startParseWorker } from "./parse-in-workers.ts";

/** Below this much text, starting a worker costs more than it saves. */
const WORKER_THRESHOLD = 200_000;

/** With this many pages to take from the cache, a worker has time to load the parser meanwhile. */
const HEAD_START_PAGES = 500;

export interface ParseOptions {
  /** Whether to use the cache on disk. `read` leaves it as it is. */
  readonly cache: boolean | "read";
  readonly config?: LoadedConfig;
  /** The entries of an earlier run in this process, by key. */
  readonly earlier?: ReadonlyMap<string, ParseEntry>;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Parsed {
  readonly pages: ReadonlyMap<PageInput, ParsedPage>;
  readonly entries: ReadonlyMap<string, ParseEntry>;
}

export async function parsePages(
  content: Content,
  { cache, earlier, onProgress }: ParseOptions,
): Promise<Parsed> {
  const includeRoot = content.settings.include_root;
  const includes = diskIncludes(content.folder, includeRoot);
  const workerData = { folder: content.folder, includeRoot };
  const started =
    cache && content.pages.length >= HEAD_START_PAGES ? startParseWorker(workerData) : undefined;
  const disk = cache ? openDiskCache(content.folder, PARSE_WORKER) : undefined;
  const pages = new Map<PageInput, ParsedPage>();
  const entries = new Map<string, ParseEntry>();
  const keep = (input: PageInput, key: string, entry: ParseEntry): void => {
    pages.set(input, entry.page);
    entries.set(key, entry);
  };

  const missing: PageInput[] = [];
  for (const input of content.pages) {
    const key = keyOf(input, includes);
    const entry: ParseEntry | null = earlier?.get(key) ?? JSON.parse(disk?.get(key) ?? "null");
    if (entry && isCurrent(entry, includes)) keep(input, key, entry);
    else missing.push(input);
  }

  const receive = (input: PageInput, json: string): void => {
    const key = keyOf(input, includes);
    disk?.set(key, json);
    keep(input, key, JSON.parse(json));
    onProgress?.(pages.size, content.pages.length);
  };
  if (started || missing.reduce((sum, input) => sum + input.text.length, 0) > WORKER_THRESHOLD) {
    await parseInWorkers(missing, workerData, receive, started);
  } else if (missing.length > 0) {
    const { parseToJson } = await import("./parse-to-json.ts");
    for (const input of missing) receive(input, parseToJson(input, includes));
  }
  if (cache === true) disk?.save([...entries.keys()]);
  return { pages, entries };
}
