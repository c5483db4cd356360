import type { Manifest } from "../contract/manifest.ts";
import { compareText } from "../text/compare-text.ts";

/** The build id is the start of the SHA-256 of this listing, which has the form that `sha256sum` prints. */
export function fileListing(files: Manifest["files"]): string {
  return Object.keys(files)
    .sort(compareText)
    .map((path) => `${files[path]}  ${path}\n`)
    .join("");
}

export function buildIdOf(listingSha256: string): string {
  return listingSha256.slice(0, 16);
}
