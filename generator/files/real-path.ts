import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

/** With symbolic links followed. Absent if nothing is there. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The real path of a regular file that lies inside `folder` once links are followed. */
export function realFileWithin(folder: string, path: string): string | undefined {
  const real = realPath(path);
  return real && isWithin(folder, real) && statSync(real).isFile() ? real : undefined;
}

export function relativePath(from: string, to: string): string {
  return relative(from, to).split(sep).join("/");
}
