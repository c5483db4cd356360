import { dataFileOf } from "../../server/conventions/editions.ts";
import { fileUrl } from "../../server/conventions/page-paths.ts";
import type { Site } from "../site/site.ts";
import { rootOf } from "../site/sites-of.ts";

/* Files that only the theme's script reads, and only when it needs them. Their shape may change with the theme. */

export const ADDRESSES = "_data/theme/addresses.json";
export const SIDEBAR_ROWS = "_data/theme/sidebar/";

export function dataUrl(site: Site, file: string): string {
  return fileUrl(rootOf(site), dataFileOf(site.edition, file));
}
