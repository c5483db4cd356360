import type { Page, Site } from "../site.ts";
import { siblingsOf } from "../sites-of.ts";

/** This page in each language that it is written in, the default language first if that has it. */
export function translationsOf(page: Page, site: Site): { readonly site: Site; readonly page: Page }[] {
  return siblingsOf(site, "language").flatMap((other) => {
    const found = site.edition?.whole().counterpart(page, site, other);
    return found?.isSame && !found.page.originalLanguage ? [{ site: other, page: found.page }] : [];
  });
}
