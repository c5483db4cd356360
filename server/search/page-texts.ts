import { shardOf } from "./index-files.ts";
import type { ReadText, SearchPage } from "./search-types.ts";

const KEPT_CHARACTERS = 8_000_000;

export type ReadPage = (id: string) => Promise<SearchPage>;

interface Shard {
  readonly pages: Promise<ReadonlyMap<string, SearchPage>>;
  length: number;
}

/** Reads text files as hits need them, and keeps those used last, up to a fixed amount of text. */
export function createPageReader(paths: readonly string[], readText: ReadText): ReadPage {
  const kept = new Map<string, Shard>();

  const trim = (): void => {
    let length = 0;
    for (const shard of kept.values()) length += shard.length;
    for (const [path, shard] of kept) {
      if (length <= KEPT_CHARACTERS || kept.size === 1) return;
      length -= shard.length;
      kept.delete(path);
    }
  };

  const load = (path: string): Shard => {
    const pages = readText(path).then((json) => {
      shard.length = json.length;
      trim();
      return new Map((JSON.parse(json) as SearchPage[]).map((page) => [page.id, page]));
    });
    // A failed download is tried again by the next search.
    pages.catch(() => kept.delete(path));
    const shard: Shard = { pages, length: 0 };
    return shard;
  };

  return async (id) => {
    const path = paths[shardOf(id, paths.length)] as string;
    const shard = kept.get(path) ?? load(path);
    kept.delete(path);
    kept.set(path, shard);
    const page = (await shard.pages).get(id);
    if (!page) throw new Error(`${path} lacks the page ${id}. Build the site again.`);
    return page;
  };
}
