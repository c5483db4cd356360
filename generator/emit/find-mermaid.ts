import { createRequire } from "node:module";
import { join, resolve } from "node:path";

/**
 * The path of the site's own mermaid, as the one-file script that the package ships. Its modules cannot be bundled
 * instead: from version 13 they import each other by computed URLs.
 */
export function findMermaid(contentFolder: string): string | undefined {
  return resolveFrom(contentFolder) ?? resolveFrom(".");
}

function resolveFrom(folder: string): string | undefined {
  try {
    return createRequire(join(resolve(folder), "site.yaml")).resolve("mermaid/dist/mermaid.min.js");
  } catch {
    return undefined;
  }
}
