import { resolve } from "node:path";
import { readText } from "../files/read-text.ts";
import { isWithin, realFileWithin, realPath } from "../files/real-path.ts";
import type { Includes } from "./page-input.ts";

/** `root` is `include_root`. Nothing outside it is read, by `..` or by a symbolic link. */
export function diskIncludes(contentFolder: string, root: string): Includes {
  const boundary = resolve(contentFolder, root);
  const realBoundary = realPath(boundary) ?? boundary;
  return {
    root,
    read(file) {
      const path = resolve(contentFolder, file);
      if (!isWithin(boundary, path)) return { problem: "outside" };
      const real = realPath(path) ?? realPath(path.normalize("NFD"));
      if (real && !isWithin(realBoundary, real)) return { problem: "outside" };
      if (!real || !realFileWithin(realBoundary, real)) return { problem: "missing" };
      const read = readText(real, file);
      return "text" in read ? read : { problem: "unreadable" };
    },
  };
}
