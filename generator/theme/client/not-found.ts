import { pageUrl } from "../../../server/conventions/page-paths.ts";
import { patternRedirects } from "../../../server/conventions/path-pattern.ts";
import { MAX_QUERY_LENGTH } from "../../../server/search/search-types.ts";
import { element } from "./dom.ts";
import type { Search } from "./search-client.ts";
import { config } from "./site-config.ts";

const MOST_MATCHES = 4;

/** On the 404 page: follows a redirect with a pattern or an old `.html` address, or else lists the pages that match the address's words. */
export async function helpWhenLost(search: Search): Promise<void> {
  const box = document.getElementById("ls-matches");
  const { base, strings } = config;
  if (!box || !location.pathname.startsWith(base)) return;
  const path = location.pathname.slice(base.length);

  const decoded = new URLSearchParams(`path=${path.replace(/[&+]/g, encodeURIComponent)}`).get("path") ?? "";
  const moved = patternRedirects(JSON.parse(box.dataset.redirects ?? "[]"))(decoded);
  if (moved && moved !== location.pathname)
    return location.replace(moved + (moved.includes("#") ? "" : location.hash));

  // Static hosts have no PAGE.html. The new address ends in a slash, so this cannot loop.
  const stem = /^([^/].*)\.html$/i.exec(path)?.[1];
  if (stem && stem !== "404") {
    const folder = `${stem.toLowerCase()}/`.replace(/(^|\/)index\/$/, "$1");
    return location.replace(base + folder + location.search + location.hash);
  }

  const words = decoded.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const { hits } = await search(words.join(" ").slice(-MAX_QUERY_LENGTH), MOST_MATCHES);
  if (hits.length === 0) return;
  const items = hits.map(({ pageId, title, description }) =>
    element("li", {}, element("a", { href: pageUrl(base, pageId) }, title), element("p", {}, description)),
  );
  box.append(element("h2", {}, strings.notFoundMatches), element("ul", { class: "ls-pages" }, ...items));
}
