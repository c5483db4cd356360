import type { SearchInput, SearchPage, SearchSection } from "../../server/contract/search/search-types.ts";
import type { Entry } from "./entry.ts";
import type { Glossary } from "./glossary.ts";
import type { Linked } from "./linked.ts";
import type { Page } from "./site.ts";

/** Generated pages and listings are left out: they only repeat the titles of pages that are better hits. */
export function searchInputOf(
  pages: ReadonlyMap<Entry, Page>,
  linked: Linked,
  glossary: Glossary,
): SearchInput {
  const inbound = inboundLinks(pages, linked);
  const written = [...pages].filter(([entry]) => entry.source);
  return {
    language: linked.content.settings.language,
    synonyms: glossary.terms
      .filter(({ aliases }) => aliases.length > 0)
      .map(({ term, aliases }) => [term, ...aliases]),
    pages: written.map(([entry, page]) => ({
      id: page.id,
      title: page.title,
      description: page.description,
      type: page.type,
      status: page.status?.name,
      audience: page.frontMatter.audience,
      aliases: page.frontMatter.aliases,
      questions: page.questions.map(({ question }) => question),
      breadcrumbs: page.trail.filter(({ pageId }) => pageId !== page.id).map(({ label }) => label),
      sections: sectionsOf(entry, page),
      inboundLinks: inbound.get(entry) ?? [],
    })),
  };
}

function sectionsOf({ parsed }: Entry, { facts }: Page): SearchSection[] {
  const factLines = facts.map(({ label, value }) => `\n${label}: ${value}`).join("");
  return parsed.sections.map(({ anchor, title, depth, text, code }) => ({
    anchor,
    title,
    depth,
    text: anchor ? text : text + factLines,
    code,
  }));
}

function inboundLinks(
  pages: ReadonlyMap<Entry, Page>,
  { locations }: Linked,
): ReadonlyMap<Entry, SearchPage["inboundLinks"]> {
  const inbound = new Map(
    [...pages.keys()].map((entry) => [entry, [] as { text: string; anchor: string }[]]),
  );
  const sectionOf = new Map(
    [...pages].map(([entry, { anchorAliases }]) => [
      entry,
      new Map([...anchorAliases].flatMap(([anchor, aliases]) => aliases.map((alias) => [alias, anchor]))),
    ]),
  );
  for (const [from, targets] of locations) {
    for (const [index, { entry, fragment }] of targets.entries()) {
      const text = from.parsed.references[index]?.text;
      if (entry && entry !== from && text)
        inbound.get(entry)?.push({ text, anchor: sectionOf.get(entry)?.get(fragment) ?? fragment });
    }
  }
  return inbound;
}
