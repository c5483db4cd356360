import { escapeMarkup } from "../site/escape-text.ts";
import type { Page, Site } from "../site/site.ts";
import { sitesOf } from "../site/sites-of.ts";
import type { OutputFile } from "./output-file.ts";

/** Names the sitemap of each edition. */
export function emitRobots(site: Site): OutputFile {
  const sitemaps = sitesOf(site).map(({ info }) => (info.url ? `Sitemap: ${info.url}sitemap.xml\n` : ""));
  return {
    path: "robots.txt",
    body: () => ["User-agent: *\nAllow: /\n", sitemaps.join("")].filter(Boolean).join("\n"),
  };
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
