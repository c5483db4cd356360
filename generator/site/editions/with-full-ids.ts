import type { RecordFiles } from "../../../server/contract/records.ts";
import { dataFileOf, fullId } from "../../../server/conventions/editions.ts";
import { SEARCH_ENTRY } from "../../../server/search/index-files.ts";
import type { SearchInput } from "../../../server/search/search-types.ts";
import type { Page, SiteEdition } from "../site.ts";

/*
 * An edition is linked and rendered as a site of its own, under a longer base path. What it hands to other programs
 * has the ids of the whole site.
 */

export function recordsWithFullIds(
  records: RecordFiles,
  { prefix }: SiteEdition,
  pages: readonly Page[],
): RecordFiles {
  const byId = new Map(pages.map((page) => [page.id, page]));
  /** A section's id ends in its anchor, and a page's own may hold `#` too. */
  const pageOf = (id: string): Page | undefined => byId.get(id) ?? byId.get(id.replace(/#[^#]*$/, ""));
  const full = (id: string): string => {
    const page = pageOf(id);
    return page ? fullId(prefix, page.id) + id.slice(page.id.length) : id;
  };
  const copy = (value: unknown, key = ""): unknown => {
    if (typeof value === "string")
      return ["id", "usedIn", "replacedBy", "capabilitiesByStatus"].includes(key) ? full(value) : value;
    if (Array.isArray(value)) return value.map((item) => copy(item, key));
    if (typeof value !== "object" || value === null || key === "limits") return value;
    const fields = Object.entries(value).map(([name, inner]) => [
      name,
      copy(inner, key === "capabilitiesByStatus" ? key : name),
    ]);
    const page = "source" in value && "id" in value ? pageOf(String(value.id)) : undefined;
    return { ...Object.fromEntries(fields), ...(page && { source: page.source }) };
  };
  return copy(records) as RecordFiles;
}

export function searchInputWithFullIds(
  input: SearchInput,
  edition: SiteEdition,
  pages: readonly Page[],
): SearchInput {
  const { prefix } = edition;
  const languages = new Map(pages.map(({ id, originalLanguage }) => [id, originalLanguage]));
  return {
    ...input,
    entry: dataFileOf(edition, SEARCH_ENTRY),
    prefix: prefix && `${prefix}/`,
    pages: input.pages.map((page) => ({
      ...page,
      id: fullId(prefix, page.id),
      language: languages.get(page.id),
      sections: page.sections.map((section) => ({
        ...section,
        links: section.links.map((link) => ({ ...link, pageId: fullId(prefix, link.pageId) })),
      })),
    })),
  };
}
