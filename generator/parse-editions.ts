import { type Parsed, type ParseOptions, parsePages } from "./cache/parse-pages.ts";
import type { ParsedPage } from "./markdown/parsed-page.ts";
import type { ParsedEditions } from "./site/editions/link-editions.ts";
import { withholdPages } from "./site/withhold-pages.ts";
import { type Edition, stemOf } from "./sources/editions/read-editions.ts";
import type { PageInput } from "./sources/page-input.ts";
import type { Content } from "./sources/read-content.ts";

/** Parses each edition's own pages. One that another edition has too, with the same path and text, is parsed once. */
export async function parseEditions(
  editions: readonly Edition[],
  options: ParseOptions,
  withDrafts: boolean,
): Promise<{ readonly editions: ParsedEditions; readonly parsed: ReadonlyMap<Content, Parsed> }> {
  const ownPages = ({ content, untranslated }: Edition): PageInput[] =>
    content.pages.filter(({ path }) => !untranslated.has(path));
  const total = editions.reduce((sum, edition) => sum + ownPages(edition).length, 0);
  const earlier = new Map(options.earlier);
  const parsed = new Map<Content, Parsed>();
  const published = new Map<Edition, Map<PageInput, ParsedPage>>();
  let done = 0;

  for (const edition of editions) {
    const pages = ownPages(edition);
    const own: Parsed =
      pages.length > 0
        ? await parsePages(
            { ...edition.content, pages },
            { ...options, earlier, onProgress: (count) => options.onProgress?.(done + count, total) },
          )
        : { pages: new Map(), entries: new Map() };
    done += pages.length;
    for (const [key, entry] of own.entries) earlier.set(key, entry);
    parsed.set(edition.content, own);

    const originals = new Map(
      [...((edition.original && published.get(edition.original)) ?? [])].map(([{ path }, page]) => [
        stemOf(path),
        page,
      ]),
    );
    const all = withholdPages(own.pages);
    const untranslated = new Set(edition.untranslated);
    for (const input of edition.content.pages) {
      const original = originals.get(stemOf(input.path));
      // A translation that is still a draft is as good as none. One of a withheld page is withheld with it.
      const isHeldBack = !withDrafts && (all.get(input)?.frontMatter.draft || original?.frontMatter.draft);
      if (!original || (all.has(input) && !isHeldBack)) continue;
      all.set(input, original);
      untranslated.add(input.path);
    }
    published.set(
      untranslated.size > edition.untranslated.size ? { ...edition, untranslated } : edition,
      all,
    );
  }
  return { editions: published, parsed };
}
