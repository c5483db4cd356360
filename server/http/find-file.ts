import type { Corpus } from "../artifacts/corpus.ts";
import type { SiteInfo } from "../contract/site-info.ts";
import { fileUrl, HOME_ID, htmlFileOf, pageUrl } from "../conventions/page-paths.ts";
import { patternRedirects } from "../conventions/path-pattern.ts";
import { remember } from "../memo/remember.ts";

export type Found =
  | { readonly kind: "file"; readonly path: string }
  /** The `index.html` of a folder: a page, unless it was copied from `public/`. */
  | { readonly kind: "index"; readonly id: string }
  | { readonly kind: "moved"; readonly to: string };

const redirectsOf = remember(({ redirects }: SiteInfo) => {
  const paths = redirects.filter(({ isPattern }) => !isPattern);
  return {
    exact: new Map(paths.map(({ from, to }) => [from, to])),
    folded: new Map(paths.map(({ from, to }) => [from.toLowerCase(), to])),
    byPattern: patternRedirects(redirects.filter(({ isPattern }) => isPattern)),
  };
});

/** What stands at a decoded path below the base. Paths are only ever looked up in the manifest, never on a disk. */
export function findFile(path: string, corpus: Corpus): Found | undefined {
  const exact = findExactly(path, corpus);
  if (exact) return exact;

  // Links from before a move to Lockstep often keep a file's capitals and spaces.
  const folded = path.normalize("NFC").toLowerCase().replace(/\s+/g, "-");
  const near = folded === path ? undefined : findExactly(folded, corpus);
  if (near?.kind === "file") return { kind: "moved", to: fileUrl(corpus.site.base, near.path) };
  if (near?.kind === "index") return { kind: "moved", to: pageUrl(corpus.site.base, near.id) };
  if (near) return near;

  const redirects = redirectsOf(corpus.site);
  const to =
    redirects.folded.get(path.toLowerCase().replace(/\/(?:index\.html)?$/, "")) ?? redirects.byPattern(path);
  // A pattern may match its own target.
  return to === undefined || to === fileUrl(corpus.site.base, path) ? undefined : { kind: "moved", to };
}

function findExactly(path: string, { site, snapshot }: Corpus): Found | undefined {
  const redirects = redirectsOf(site).exact;
  const folder = /^(?:(.+)\/)?(?:index\.html)?$/s.exec(path);
  if (!folder && snapshot.file(path) && !redirects.has(path)) return { kind: "file", path };

  const ids = folder ? [folder[1] ?? HOME_ID] : [path, path.replace(/\.html$/, "")];
  for (const id of ids) {
    const to = redirects.get(id) ?? (id === HOME_ID ? redirects.get("") : undefined);
    if (to !== undefined) return { kind: "moved", to };
    if (!snapshot.file(htmlFileOf(id))) continue;
    const canonical = folder && folder[1] !== HOME_ID;
    return canonical ? { kind: "index", id } : { kind: "moved", to: pageUrl(site.base, id) };
  }
  return undefined;
}
