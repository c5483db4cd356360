import { distance } from "fastest-levenshtein";
import { pageUrl } from "../../../server/conventions/page-paths.ts";
import { patternRedirects } from "../../../server/conventions/path-pattern.ts";
import { MAX_QUERY_LENGTH } from "../../../server/search/search-types.ts";
import { element } from "./dom.ts";
import type { Search } from "./search-client.ts";
import { config } from "./site-config.ts";

const MOST_MATCHES = 4;

interface Suggestion {
  readonly href: string;
  readonly title: string;
  readonly description?: string;
}

/** On the 404 page: follows an old address, or else lists the pages with the nearest addresses and with its words. */
export async function helpWhenLost(search: Search): Promise<void> {
  const box = document.getElementById("ls-matches");
  if (!box) return;
  const { base, strings } = config;
  const isWithin = location.pathname.startsWith(base);
  const path = location.pathname.slice(isWithin ? base.length : 1);
  const moved = isWithin && movedTo(path, box);
  if (moved) return location.replace(moved);

  const words = decoded(path).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const found = search(words.join(" ").slice(-MAX_QUERY_LENGTH), MOST_MATCHES).catch(() => undefined);
  const shown: Suggestion[] = [];
  const show = (more: readonly Suggestion[]): void => {
    shown.push(...more.filter(({ href }) => shown.every((other) => other.href !== href)));
    const items = shown
      .slice(0, MOST_MATCHES)
      .map(({ href, title, description }) =>
        element("li", {}, element("a", { href }, title), element("p", {}, description || decoded(href))),
      );
    if (items.length > 0)
      box.replaceChildren(
        element("h2", {}, strings.notFoundMatches),
        element("ul", { class: "ls-pages" }, ...items),
      );
  };
  show(await nearestPages(path, box.dataset.pages ?? "").catch(() => []));
  show((await found)?.hits.map((hit) => ({ ...hit, href: pageUrl(base, hit.pageId) })) ?? []);
}

/** By a redirect with a pattern, or from an old `.html` address. */
function movedTo(path: string, box: HTMLElement): string | undefined {
  const moved = patternRedirects(JSON.parse(box.dataset.redirects ?? "[]"))(decoded(path));
  if (moved && moved !== location.pathname) return moved + (moved.includes("#") ? "" : location.hash);
  // Static hosts have no PAGE.html. The new address ends in a slash, so this cannot loop.
  const stem = /^([^/].*)\.html$/i.exec(path)?.[1];
  if (!stem || stem === "404") return undefined;
  const folder = `${stem.toLowerCase()}/`.replace(/(^|\/)index\/$/, "$1");
  return config.base + folder + location.search + location.hash;
}

/** A slip in the path, or the same name in another folder. About one letter in three may differ. */
async function nearestPages(path: string, listUrl: string): Promise<Suggestion[]> {
  const pages: [href: string, title: string][] = await (await fetch(listUrl)).json();
  const bare = (text: string): string =>
    decoded(text)
      .toLowerCase()
      .replace(/(?:\/|\.\w+)$/, "");
  const nameOf = (text: string): string => text.slice(text.lastIndexOf("/") + 1);
  const difference = (a: string, b: string): number => distance(a, b) / Math.max(1, a.length, b.length);
  const wanted = bare(path).slice(-MAX_QUERY_LENGTH);
  return pages
    .map(([href, title]) => {
      const own = bare(href.slice(config.base.length));
      return { href, title, whole: difference(wanted, own), name: difference(nameOf(wanted), nameOf(own)) };
    })
    .filter(({ whole, name }) => name <= 1 / 3 || whole <= 1 / 6)
    .sort((a, b) => a.whole + a.name - b.whole - b.name);
}

/** Unlike `decodeURIComponent`, this takes a broken escape. */
function decoded(path: string): string {
  return new URLSearchParams(`path=${path.replace(/[&+]/g, encodeURIComponent)}`).get("path") ?? "";
}
