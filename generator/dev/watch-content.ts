import { once } from "node:events";
import { existsSync, type FSWatcher, watch as watchFolder } from "node:fs";
import { basename, dirname } from "node:path";
import { watch } from "chokidar";
import { isWithin, relativePath } from "../files/real-path.ts";
import { isBuild, isSkipped } from "../sources/find-files.ts";

/** An editor's save is several events. They are taken as one. */
const SETTLE_MS = 10;

export interface ContentWatcher {
  /** Also watches these files, where they are hidden or outside the content folder. They need not exist yet. */
  add(files: readonly string[]): void;
  /** Also watches all that is in these folders. */
  addFolders(folders: readonly string[]): void;
  close(): Promise<void>;
}

export async function watchContent(
  folder: string,
  onChange: () => void,
  onError: (error: unknown) => void,
): Promise<ContentWatcher> {
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  };

  const tree = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path, stats) =>
      (isSkipped(basename(path), relativePath(folder, path)) && path !== folder) ||
      (stats?.isDirectory() === true && isBuild(path)),
  });
  // Chokidar drops a change that follows another closely, but not its raw event.
  tree.on("all", changed).on("raw", changed).on("error", onError);
  await once(tree, "ready");

  const others = new Map<string, FSWatcher>();
  const trees = [folder];
  return {
    addFolders(folders) {
      for (const other of folders) {
        if (trees.some((watched) => isWithin(watched, other)) || !existsSync(other)) continue;
        trees.push(other);
        tree.add(other);
      }
    },
    add(files) {
      const unseen = files.filter((file) => /(?:^|\/)(?:\.|node_modules\/)/.test(relativePath(folder, file)));
      for (const parent of unseen.map(dirname)) {
        if (others.has(parent) || !existsSync(parent)) continue;
        others.set(parent, watchFolder(parent, changed).on("error", onError));
        // It may have changed since it was read.
        changed();
      }
    },
    async close() {
      clearTimeout(timer);
      for (const watcher of others.values()) watcher.close();
      await tree.close();
    },
  };
}
