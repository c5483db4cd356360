import { resolve } from "node:path";
import { isWithin, relativePath } from "../../files/real-path.ts";
import type { Edition } from "../../sources/editions/read-editions.ts";

/** Where a file that an edition names is on the disk. A translation's may be the original's. */
export function diskPathOf({ content }: Edition, file: string): string {
  return content.files.get(file) ?? resolve(content.folder, file);
}

/** The path of a file from the content folder: that of today, or for a file from git, that of its revision. */
export function fromContentFolder({ revision }: Edition, path: string, contentFolder: string): string {
  return (
    relativePath(revision && isWithin(revision.top, path) ? revision.folder : contentFolder, path) || "."
  );
}
