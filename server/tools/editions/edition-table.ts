import type { Corpus } from "../../artifacts/corpus.ts";
import type { EditionInfo, SiteInfo } from "../../contract/site-info.ts";
import { type Address, addressReader } from "../../conventions/editions.ts";
import { remember } from "../../memo/remember.ts";
import { percentDecoded } from "../lookup/fold.ts";

export type Version = NonNullable<EditionInfo["version"]>;
export type Language = EditionInfo["language"];

export const versionsOf = remember(({ editions = [], language }: SiteInfo): Version[] =>
  editions.flatMap((edition) => (edition.language.code === language && edition.version) || []),
);

export const languagesOf = remember(({ editions = [] }: SiteInfo): Language[] => [
  ...new Map(editions.map(({ language }) => [language.code, language])).values(),
]);

/** A site whose only edition has a fixed prefix offers no choice, so its tools take no more arguments. */
export function offersEditions(site: SiteInfo): boolean {
  return versionsOf(site).length > 0 || languagesOf(site).length > 1;
}

const readerOf = remember((site: SiteInfo) =>
  addressReader({
    base: percentDecoded(site.base),
    languages: languagesOf(site),
    docsPrefix: site.docsPrefix,
    versions: versionsOf(site),
  }),
);

/** What an id, a URL or a URL's path says of its edition. */
export function addressOf(reference: string, site: SiteInfo): Address<Version, Language> {
  const path = reference
    .trim()
    .replace(/^https?:\/\/[^/?#]*/i, "")
    .replace(/[?#].*/s, "");
  return addressOfPath(percentDecoded(path), site);
}

/** The same for a decoded path, in which `#` is a character like any other. */
export function addressOfPath(path: string, site: SiteInfo): Address<Version, Language> {
  return readerOf(site)(path.replace(/(?:(?:^|\/)index)?\.(?:mdx?|html?)$/i, ""));
}

/** The other versions in this corpus's language, the nearest in the site's list first. */
export function otherVersions(corpus: Corpus): Corpus[] {
  const { edition, site } = corpus;
  const all = (site.editions ?? []).filter(({ language }) => language.code === edition?.language.code);
  const distance = (other: EditionInfo): number =>
    Math.abs(all.indexOf(other) - all.indexOf(edition ?? other));
  return all
    .filter((other) => other !== edition)
    .sort((a, b) => distance(a) - distance(b))
    .map(corpus.inEdition);
}
