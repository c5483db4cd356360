import picomatch from "picomatch";
import type { Cascade, Publishing } from "../markdown/front-matter/read-publishing.ts";
import type { ParsedPage } from "../markdown/parsed-page.ts";
import { MARKDOWN_FILE } from "../sources/find-files.ts";
import type { PageInput } from "../sources/page-input.ts";
import { parentOf } from "../sources/url-names.ts";

const FOLDER_PAGE = /(?:^|\/)(?:_?index|readme)$/i;

/** Marks as drafts, or as unlisted, the pages that a date, a build option or a folder's cascade holds back. */
export function withholdPages(pages: ReadonlyMap<PageInput, ParsedPage>): Map<PageInput, ParsedPage> {
  const today = dayOfBuild();
  const cascades = new Map<string, readonly Cascade[]>();
  for (const [{ path }, { frontMatter }] of pages) {
    const { cascade = [], publishing } = frontMatter;
    // The other files of a headless bundle are as headless as its page.
    const isHeadlessBundle = publishing?.rendered === false && /(?:^|\/)index\.mdx?$/i.test(path);
    const all = isHeadlessBundle ? [...cascade, { rendered: false }] : cascade;
    if (all.length > 0) cascades.set(folderPathOf(path), all);
  }

  return new Map(
    [...pages].map(([input, page]) => {
      const sayings = [page.frontMatter.publishing ?? {}, ...cascadesOver(input, cascades)];
      const said = <Key extends keyof Publishing>(key: Key): Publishing[Key] =>
        sayings.find((saying) => saying[key] !== undefined)?.[key];
      const [from, until, listed] = [said("from"), said("until"), said("listed")];
      // Hugo shows a glossary's terms in its list without giving each a page. Here the pages are that list.
      const isShown = said("rendered") !== false || (page.type === "term" && listed === true);
      const isOutOfDate = (from !== undefined && today < from) || (until !== undefined && today >= until);
      const draft = said("draft") === true || !isShown || isOutOfDate;
      if (!draft && listed !== false) return [input, page];
      const unlisted = listed === false;
      const nav = page.frontMatter.nav && !unlisted;
      return [input, { ...page, frontMatter: { ...page.frontMatter, draft, unlisted, nav } }];
    }),
  );
}

/** In UTC, so that the time zone is no input. https://reproducible-builds.org/specs/source-date-epoch/ */
function dayOfBuild(): string {
  const fixed = process.env.SOURCE_DATE_EPOCH ?? "";
  return new Date(/^\d{1,11}$/.test(fixed) ? Number(fixed) * 1000 : Date.now()).toISOString().slice(0, 10);
}

function folderPathOf(path: string): string {
  return path.replace(MARKDOWN_FILE, "").replace(FOLDER_PAGE, "");
}

/** The nearest first. */
function cascadesOver(input: PageInput, cascades: ReadonlyMap<string, readonly Cascade[]>): Cascade[] {
  if (cascades.size === 0) return [];
  const own = folderPathOf(input.path);
  const ownKind = own ? (/(?:^|\/)_index\.mdx?$/i.test(input.path) ? "section" : "page") : "home";
  const matches = (glob: string | undefined, text: string): boolean =>
    !glob || picomatch.isMatch(text, glob, { nocase: true, strictSlashes: true });
  const found: Cascade[] = [];
  for (let folder = own; ; folder = parentOf(folder)) {
    found.push(...(cascades.get(folder) ?? []));
    if (!folder) return found.filter(({ path, kind }) => matches(path, `/${own}`) && matches(kind, ownKind));
  }
}
