import { escapeMarkup } from "../site/escape-text.ts";
import type { Page, Site } from "../site/site.ts";
import type { OutputFile } from "./output-file.ts";

/** `robots.txt`, and `sitemap.xml` if the site knows its address. */
export function emitSitemap({ info, origin, pages }: Site): OutputFile[] {
  const rules = "User-agent: *\nAllow: /\n";
  if (!info.url) return [{ path: "robots.txt", body: () => rules }];

  const indexed = pages.filter(({ frontMatter }) => !frontMatter.unlisted && !frontMatter.noindex);
  const entry = ({ href, frontMatter: { lastVerified } }: Page): string =>
    `<url><loc>${escapeMarkup(origin + href)}</loc>${lastVerified ? `<lastmod>${lastVerified.value}</lastmod>` : ""}</url>\n`;
  return [
    { path: "robots.txt", body: () => `${rules}\nSitemap: ${info.url}sitemap.xml\n` },
    {
      path: "sitemap.xml",
      body: () =>
        `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${indexed.map(entry).join("")}</urlset>\n`,
    },
  ];
}
