import { ARTIFACTS } from "../../server/contract/format.ts";
import { dataFileOf } from "../../server/conventions/editions.ts";
import { HOME_ID, twinFileOf } from "../../server/conventions/page-paths.ts";
import type { Site } from "../site/site.ts";
import type { OutputFile } from "./output-file.ts";

/** Hosts, crawlers and agents look for these at the top, so it has the default edition's. */
const WANTED_AT_TOP = new Set([ARTIFACTS.notFound, "llms.txt", "llms-full.txt", "sitemap.xml"]);

/** Moves the files of an edition, which were made as those of a whole site, to their places in the build. */
export function placeEdition({ edition }: Site, files: readonly OutputFile[]): readonly OutputFile[] {
  if (!edition?.prefix) return files;
  const pathsOf = (path: string): string[] => {
    if (/^(?:_assets|_data\/schemas)\//.test(path)) return [path];
    if (path.startsWith("_data/")) return [dataFileOf(edition, path)];
    if (path === twinFileOf(HOME_ID)) return [twinFileOf(edition.prefix)];
    return [`${edition.prefix}/${path}`, ...(edition.isDefault && WANTED_AT_TOP.has(path) ? [path] : [])];
  };
  return files.flatMap((file) => pathsOf(file.path).map((path) => ({ ...file, path })));
}
