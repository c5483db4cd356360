import type { Snapshot, SnapshotFile } from "../../server/artifacts/snapshot.ts";
import { emitSearch } from "../emit/emit-search.ts";
import type { OutputFile } from "../emit/output-file.ts";
import { once } from "../once.ts";
import { sha256 } from "../sha256.ts";
import type { Site } from "../site/site.ts";

/** A build that is never written. A file is made when it is asked for, and the index at the first search. */
export function previewSnapshot(build: string, site: Site, files: ReadonlyMap<string, OutputFile>): Snapshot {
  const index = once(() => new Map(emitSearch(site.searchInput()).map((file) => [file.path, file])));
  return {
    build,
    file(path): SnapshotFile | undefined {
      const file = path.startsWith("_data/search") ? index().get(path) : files.get(path);
      if (!file) return undefined;
      const bytes = once(() => Buffer.from(file.body()));
      return {
        get sha256(): string {
          return sha256(bytes());
        },
        read: async () => bytes(),
      };
    },
  };
}
