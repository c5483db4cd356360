import { escapeMarkup } from "../site/escape-text.ts";
import type { Page, Site } from "../site/site.ts";
import { rootOf, sitesOf } from "../site/sites-of.ts";
import type { OutputFile } from "./output-file.ts";

/** Names the sitemap of each edition. */
export function emitRobots(site: Site): OutputFile {
  const sitemaps = sitesOf(site).map(({ info }) => (info.url ? `Sitemap: ${info.url}sitemap.xml\n` : ""));
  return {
    path: "robots.txt",
    body: () => ["User-agent: *\nAllow: /\n", sitemaps.join("")].filter(Boolean).join("\n"),
  };
}

/** Crawlers ask for `/robots.txt` and nowhere else (RFC 9309, section 2.3). */
export function robotsNotices(site: Site): string[] {
  const root = rootOf(site);
  if (root === "/") return [];
  return [
    `Crawlers read robots.txt only at the top of a host, so ${root}robots.txt has no effect. Copy its Sitemap line into ${site.origin}/robots.txt.`,
  ];
}

/** `sitemap.xml`, if the site knows its address. A page that is not translated is in the original's alone. */
export function emitSitemap({ info, origin, pages }: Site): OutputFile[] {
  if (!info.url) return [];

  const indexed = pages.filter(
    ({ frontMatter, originalLanguage }) => !originalLanguage && !frontMatter.unlisted && !frontMatter.noindex,
  );
  const entry = ({ href, frontMatter: { lastVerified } }: Page): string =>
    `<url><loc>${escapeMarkup(origin + href)}</loc>${lastVerified ? `<lastmod>${lastVerified.value}</lastmod>` : ""}</url>\n`;
  return [
    {
      path: "sitemap.xml",
      body: () =>
        `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${indexed.map(entry).join("")}</urlset>\n`,
    },
  ];
}
