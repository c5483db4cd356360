import { existsSync } from "node:fs";
import { stampOf } from "../files/stamp-of.ts";
import { type LoadedConfig, loadConfig } from "../settings/config/load-config.ts";

/** Makes the function that gives the first config of `files`, loaded again if it or a file that it imports has changed. */
export function configReloader(
  files: readonly string[],
  contentFolder: string,
): () => Promise<LoadedConfig | undefined> {
  let loaded: LoadedConfig | undefined;
  let loadedAt = "";
  const stamps = (): string => [...files, ...(loaded?.inputs ?? [])].map(stampOf).join();

  return async () => {
    // What a failed config lacked, such as a package, may have come since.
    if (stamps() === loadedAt && !loaded?.findings.length) return loaded;
    loadedAt = stamps();
    const named = files.length === 1 ? files[0] : files.find((file) => existsSync(file));
    loaded = await loadConfig(named, contentFolder);
    return loaded;
  };
}
