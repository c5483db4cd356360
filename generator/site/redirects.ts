import { posix } from "node:path";
import type { SiteInfo } from "../../server/contract/site-info.ts";
import { HOME_ID, htmlFileOf } from "../../server/conventions/page-paths.ts";
import { compareText } from "../../server/text/compare-text.ts";
import { type Finding, finding, type Place } from "../diagnostics/diagnostic.ts";
import type { Content } from "../sources/read-content.ts";
import { parentOf } from "../sources/url-names.ts";
import type { Entry } from "./entry.ts";
import type { Location, Locator } from "./locator.ts";
import { isUsablePath, type PathClaims } from "./path-claims.ts";
import { decodeUrlPart, fragmentOf, isOutside, splitUrl, trimSlashes } from "./url-parts.ts";

const MAX_HOPS = 20;

interface Declaration {
  readonly from: string;
  readonly place: Place;
  /** A page's own `redirect_from`, or a target as site.yaml has it. */
  readonly to: Entry | string;
}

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
  const declarations = declarationsOf(content, entries, base);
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
    const { from, place } = declared;
    const key = from.toLowerCase();
    const target = follow(declared, 0);
    const leadsToItself = target.entry?.id === key || target.missing?.toLowerCase() === key;
    if (target.entry?.id === key || targets.get(key)?.href === target.href) continue;
    if (leadsToItself || target.missing !== undefined || !isUsablePath(from)) {
      const fault = isUsablePath(from) ? "leads to no page" : "does not begin at a usable path";
      const message = `The redirect from ${JSON.stringify(`/${from}`)} ${fault}, so it was left out. Correct or remove it.`;
      findings.push(finding("broken-redirect", place, message));
      continue;
    }
    const holder = claims.claim(
      [from.endsWith(".html") ? from : htmlFileOf(from)],
      `a redirect in ${place.file}`,
    );
    if (holder) {
      findings.push(
        finding(
          "shadowed-url",
          place,
          `/${from} is taken by ${holder}, so this redirect was left out. Remove it.`,
        ),
      );
      continue;
    }
    targets.set(key, target);
    list.push({ from, to: target.href + fragmentOf(target.fragment) });
  }
  return { list: list.sort((a, b) => compareText(a.from, b.from)), targets };
}

export function redirectKey(path: string): string {
  return withoutFileName(path).toLowerCase();
}

function withoutFileName(path: string): string {
  return path.replace(/\.mdx?$/i, "").replace(/(?:^|\/)index(?:\.html)?$/i, "");
}

function declarationsOf(content: Content, entries: readonly Entry[], base: string): Declaration[] {
  const baseFolder = decodeUrlPart(base);
  const oldPath = (written: string, folder = ""): string => {
    const { path } = splitUrl(isOutside(written) ? written.replace(/^[^/]*\/\/[^/]*/, "") : written);
    const inSite = path.startsWith(baseFolder) ? path.slice(baseFolder.length) : path;
    const whole = posix.join("/", path.startsWith(".") ? folder : "", inSite);
    return withoutFileName(trimSlashes(whole)) || HOME_ID;
  };
  const ofPages = entries.flatMap((entry) =>
    entry.parsed.frontMatter.redirectFrom.map(
      (place): Declaration => ({ from: oldPath(place.value, parentOf(entry.id)), place, to: entry }),
    ),
  );
  const ofSettings = Object.entries(content.settings.redirects).map(
    ([from, to]): Declaration => ({ from: oldPath(from), place: content.placeOf("redirects", from), to }),
  );
  return [...ofPages, ...ofSettings].sort((a, b) => compareText(a.place.file, b.place.file));
}
