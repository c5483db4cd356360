import { fullId } from "../../server/conventions/editions.ts";
import { fileUrl, twinFileOf } from "../../server/conventions/page-paths.ts";
import type { Asset, Page, Site } from "./site.ts";

/** Every edition of a site, the default first. A site without editions is its only one. */
export function sitesOf(site: Site): readonly Site[] {
  return site.edition?.whole().sites ?? [site];
}

export function assetsOf(site: Site): readonly Asset[] {
  return site.edition?.whole().assets ?? site.assets;
}

/** The base path of the whole site. */
export function rootOf({ edition, info }: Site): string {
  return edition?.root ?? info.base;
}

/** The id that tools and records give a page. */
export function fullIdOf({ edition }: Site, id: string): string {
  return fullId(edition?.prefix ?? "", id);
}

export function twinHref(page: Page, site: Site): string {
  return fileUrl(rootOf(site), twinFileOf(fullIdOf(site, page.id)));
}

/** The editions that differ from this one only in their version, or only in their language, in the settings' order. */
export function siblingsOf(site: Site, differing: "version" | "language"): Site[] {
  const { edition } = site;
  if (!edition) return [];
  const { info, sites } = edition.whole();
  return (info.editions ?? [])
    .filter(({ version, language }) =>
      differing === "version"
        ? language.code === edition.language.code
        : version?.name === edition.version?.name,
    )
    .flatMap(({ prefix }) => sites.find((other) => other.edition?.prefix === prefix) ?? []);
}
