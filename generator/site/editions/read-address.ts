import type { Edition } from "../../sources/editions/read-editions.ts";
import { trimSlashes } from "../url-parts.ts";

/** What a path from the top of the site says of its edition, and the rest of it. */
export interface Address {
  readonly language?: Edition["language"];
  readonly version?: Edition["version"];
  readonly hasDocsPrefix: boolean;
  readonly rest: string;
}

/** Reads `/BASE/LANGUAGE/DOCS/VERSION/rest`, in which each part may be left out. `path` and `base` are decoded. */
export function addressReader(editions: readonly Edition[], base: string): (path: string) => Address {
  const longestFirst = <Item extends { prefix: string }>(items: readonly Item[]): Item[] =>
    [...new Set(items)].sort((a, b) => b.prefix.length - a.prefix.length);
  const languages = longestFirst(editions.map(({ language }) => language));
  const versions = longestFirst(editions.map(({ version }) => version));
  const docsPrefix = editions[0]?.content.settings.docs_prefix ?? "";

  return (path) => {
    let rest = trimSlashes(path);
    const take = (prefix: string): boolean => {
      const isThere = prefix !== "" && `${rest}/`.toLowerCase().startsWith(`${prefix.toLowerCase()}/`);
      if (isThere) rest = rest.slice(prefix.length + 1);
      return isThere;
    };
    take(trimSlashes(base));
    const language = languages.find(({ prefix }) => take(prefix));
    const hasDocsPrefix = take(docsPrefix);
    return { language, hasDocsPrefix, version: versions.find(({ prefix }) => take(prefix)), rest };
  };
}
