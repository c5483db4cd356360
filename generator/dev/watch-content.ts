import { once } from "node:events";
import { basename, dirname } from "node:path";
import { watch } from "chokidar";
import { isBuild, isSkipped } from "../read/find-files.ts";
import { relativePath } from "../read/real-path.ts";

/** An editor's save is several events. They are taken as one. */
const SETTLE_MS = 10;

export interface ContentWatcher {
  /** Also watches these files, wherever they are, and whether or not they exist yet. */
  add(files: readonly string[]): void;
  close(): Promise<void>;
}

export async function watchContent(
  folder: string,
  onChange: () => void,
  onError: (error: unknown) => void,
): Promise<ContentWatcher> {
  const wanted = new Set([folder]);
  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored(path, stats) {
      if (wanted.has(path)) return false;
      const file = relativePath(folder, path);
      return (
        file.startsWith("..") ||
        isSkipped(basename(path), file) ||
        (stats?.isDirectory() === true && isBuild(path))
      );
    },
  });
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  };
  // Chokidar drops a change that follows another closely, but not its raw event.
  watcher.on("all", changed).on("raw", changed).on("error", onError);
  await once(watcher, "ready");

  return {
    add(files) {
      const fresh = files.filter((file) => !wanted.has(file));
      for (const file of fresh)
        for (let path = file; !wanted.has(path); path = dirname(path)) wanted.add(path);
      watcher.add(fresh);
    },
    close: () => watcher.close(),
  };
}
