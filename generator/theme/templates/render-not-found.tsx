import { html } from "hono/html";
import { sitesOf } from "../../site/sites-of.ts";
import { ADDRESSES, dataUrl } from "../script-data.ts";
import type { Layout } from "./layout.tsx";
import { firstHref } from "./sidebar.ts";

const MOST_SECTIONS = 11;

/** The script fills `#ls-matches` with the nearest addresses, and the pages that have its words. */
export function renderNotFound({ site, document }: Layout): string {
  const { info, navigation, strings } = site;
  const sections = navigation.slice(0, MOST_SECTIONS).map((node) => ({ ...node, href: firstHref(node) }));
  const patterns = (site.edition?.whole().info ?? info).redirects.filter(({ isPattern }) => isPattern);
  const bases = sitesOf(site).map((each) => each.info.base);
  const head = html`<title>${strings.notFound} · ${info.name}</title>\n<meta name="robots" content="noindex">`;
  const main = (
    <main id="ls-main">
      <article class="ls-article">
        <header class="ls-page-header">
          <p class="ls-breadcrumbs">404</p>
          <h1>{strings.notFound}</h1>
          <p class="ls-lead">{strings.notFoundLead}</p>
        </header>
        <div class="ls-prose">
          <div
            id="ls-matches"
            data-pages={dataUrl(site, ADDRESSES)}
            {...(bases.length > 1 && { "data-base": info.base, "data-editions": JSON.stringify(bases) })}
            data-redirects={patterns.length > 0 ? JSON.stringify(patterns) : undefined}
          />
          <h2>{strings.notFoundBrowse}</h2>
          <ul class="ls-pages">
            {[{ label: strings.home, href: info.base }, ...sections].map(({ label, href }) => (
              <li>
                <a href={href}>{label}</a>
              </li>
            ))}
          </ul>
        </div>
      </article>
    </main>
  );
  return document({ head, trail: [], main });
}
