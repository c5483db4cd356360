import type { SiteInfo } from "../../server/contract/site-info.ts";
import { fileUrl, HOME_ID, htmlFileOf, twinFileOf } from "../../server/conventions/page-paths.ts";
import { compareText } from "../../server/text/compare-text.ts";
import { type Finding, finding } from "../diagnostics/diagnostic.ts";
import type { Content } from "../sources/read-content.ts";
import type { Entry } from "./entry.ts";
import type { Location, Locator } from "./locator.ts";
import { isUsablePath, type PathClaims, unportableName } from "./path-claims.ts";
import { type Declaration, declarationsOf, withoutFileName } from "./redirect-declarations.ts";
import { expandPatterns } from "./redirect-patterns.ts";
import { fragmentOf } from "./url-parts.ts";

const MAX_HOPS = 20;

export interface Redirects {
  readonly list: SiteInfo["redirects"];
  /** By the old path in lower case. */
  readonly targets: ReadonlyMap<string, Location>;
}

/** `pagesOnly` knows no redirects: chains are followed here, so that a reader makes one hop. */
export function resolveRedirects(
  content: Content,
  entries: readonly Entry[],
  { base, claims, pagesOnly }: { base: string; claims: PathClaims; pagesOnly: Locator },
  findings: Finding[],
): Redirects {
  const written = declarationsOf(content, entries, base);
  const patterns = expandPatterns(written.patterns, entries, { base, pagesOnly }, findings);
  const declarations = [...written.paths, ...patterns.paths];
  const firstByPath = new Map(
    declarations.toReversed().map((declared) => [declared.from.toLowerCase(), declared]),
  );
  const follow = ({ to }: Declaration, hops: number): Location => {
    const location = typeof to === "string" ? pagesOnly.locate(to) : pagesOnly.locate("", to);
    const next = location.missing === undefined ? undefined : firstByPath.get(redirectKey(location.missing));
    if (!next || hops === MAX_HOPS) return location;
    const end = follow(next, hops + 1);
    return { ...end, fragment: location.fragment || end.fragment };
  };

  const list: SiteInfo["redirects"] = [];
  const targets = new Map<string, Location>();
  for (const declared of declarations) {
    const { from, place, isImplied } = declared;
    const report = (rule: "broken-redirect" | "shadowed-url" | "unportable-url", message: string): void => {
      if (!isImplied) findings.push(finding(rule, place, message));
    };
    const key = from.toLowerCase();
    const target = follow(declared, 0);
    if (target.entry?.id.toLowerCase() === key || targets.get(key)?.href === target.href) continue;
    if (target.missing !== undefined || !isUsablePath(from)) {
      const fault = isUsablePath(from) ? "leads to no page" : "does not begin at a usable path";
      const message = `The redirect from ${JSON.stringify(`/${from}`)} ${fault}, so it was left out. Correct or remove it.`;
      report("broken-redirect", message);
      continue;
    }
    const owner = `a redirect in ${place.file}`;
    const holder = claims.claim([from.endsWith(".html") ? from : htmlFileOf(from)], owner);
    if (holder) {
      // A home page that nobody wrote lists the pages, and so does what a redirect to the first of them did.
      if (from === HOME_ID && !pagesOnly.locate("/").entry?.source) continue;
      report("shadowed-url", `/${from} is taken by ${holder}, so this redirect was left out. Remove it.`);
      continue;
    }
    const fault = unportableName(from);
    if (fault)
      report("unportable-url", `Windows cannot hold a build with /${from}, because ${fault}. Remove it.`);
    targets.set(key, target);
    list.push({ from, to: target.href + fragmentOf(target.fragment) });
    if (target.entry?.formerIds?.includes(from) && !claims.claim([twinFileOf(from)], owner))
      list.push({ from: twinFileOf(from), to: fileUrl(base, twinFileOf(target.entry.id)) });
  }
  list.sort((a, b) => compareText(a.from, b.from));
  return { list: [...list, ...patterns.open.map((open) => ({ ...open, isPattern: true }))], targets };
}

export function redirectKey(path: string): string {
  return withoutFileName(path).toLowerCase();
}
