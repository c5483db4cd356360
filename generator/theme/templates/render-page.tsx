import { raw } from "hono/html";
import { HOME_ID } from "../../../server/conventions/page-paths.ts";
import type { Link, Page, Site } from "../../site/site.ts";
import { twinHref } from "../../site/sites-of.ts";
import { textDirection } from "../../strings/text-direction.ts";
import { Alphabet, lettersOf } from "./alphabet.tsx";
import { EditionNotices } from "./edition-notices.tsx";
import { FactTable, Flow, Strip } from "./facts.tsx";
import { pageHead } from "./head.ts";
import type { Layout } from "./layout.tsx";
import { ListingSection } from "./listings.tsx";
import type { Markup } from "./markup.ts";
import { Outline, outlineOf } from "./outline.tsx";

interface Props {
  readonly page: Page;
  readonly site: Site;
}

const HERO = '<div class="hero">';

export function renderPage(page: Page, { site, urls, document }: Layout): string {
  const { strings } = site;
  const { lead, body } = page.html();
  const isLanding = page.id === HOME_ID && body.includes(HERO);
  // Samples take the outline's place.
  const hasSamples = page.apiKind !== undefined && body.includes('<div class="api-samples">');
  const outline = isLanding || hasSamples ? [] : outlineOf(page);
  // A hero continues the title, so on a landing page these come after the body.
  const about = (
    <>
      <Strip page={page} strings={strings} />
      <Actions page={page} site={site} />
    </>
  );
  const main = (
    <main id="ls-main" class={isLanding ? "ls-landing" : hasSamples ? "ls-api" : undefined}>
      <article class="ls-article">
        <EditionNotices page={page} site={site} />
        <header class="ls-page-header">
          {page.id !== HOME_ID && <Breadcrumbs page={page} site={site} />}
          <Title page={page} site={site} />
        </header>
        {!isLanding && lead && (
          <p class="ls-lead" {...languageOf(page)}>
            {raw(lead)}
          </p>
        )}
        {!isLanding && about}
        <div class="ls-prose" {...languageOf(page)}>
          <FactTable facts={page.facts} />
          <Flow stages={page.flow} label={strings.stages} />
          <Alphabet letters={lettersOf(page)} label={strings.alphabet} />
          {raw(isLanding ? withLeadInHero(body, lead) : body)}
          {page.listings.map((listing) => (
            <ListingSection listing={listing} strings={strings} />
          ))}
        </div>
        {isLanding && about}
        <PageFooter page={page} site={site} />
      </article>
      <Outline entries={outline} label={strings.onThisPage} />
    </main>
  );
  return document({
    head: pageHead(page, site, urls),
    trail: page.trail,
    main,
    page,
    hasOutline: outline.length > 0,
  });
}

/** The text of a page that is not translated keeps its own language, amid the edition's interface. */
function languageOf({ originalLanguage: lang }: Page): { lang?: string; dir?: string } {
  return lang ? { lang, dir: textDirection(lang) } : {};
}

/** The lead goes above the hero's buttons, unless its tagline says the same. */
function withLeadInHero(body: string, lead: string | undefined): string {
  if (!lead || body.includes(`<p class="hero-tagline">${lead}</p>`)) return body;
  const start = body.indexOf(HERO);
  const at = start + body.slice(start).search(/<p class="hero-actions">|<\/div>/);
  return `${body.slice(0, at)}<p class="ls-lead">${lead}</p>${body.slice(at)}`;
}

function Breadcrumbs({ page, site }: Props): Markup {
  // A tab and its first group often have one name.
  const folders = page.trail.filter(
    (node, at) => node.pageId !== page.id && node.label !== page.trail[at - 1]?.label,
  );
  return (
    <nav class="ls-breadcrumbs" aria-label={site.strings.breadcrumbs}>
      <ol>
        {[{ label: site.strings.home, href: site.info.base }, ...folders].map(({ label, href }) => (
          <li>{href ? <a href={href}>{label}</a> : label}</li>
        ))}
      </ol>
    </nav>
  );
}

function Title({ page }: Props): Markup {
  const [id, ...aliases] = page.titleIds;
  return (
    <h1 id={id} {...languageOf(page)}>
      {aliases.map((alias) => (
        <span id={alias} />
      ))}
      {page.title}
    </h1>
  );
}

function Actions({ page, site }: Props): Markup {
  const { strings } = site;
  return (
    <div class="ls-actions">
      <button type="button" id="ls-copy-page" class="ls-scripted">
        {strings.copyMarkdown}
      </button>
      <a id="ls-view-page" href={twinHref(page, site)}>
        {strings.viewMarkdown}
      </a>
      {site.endpoint && (
        <button type="button" id="ls-connect-button" class="ls-scripted" aria-haspopup="dialog">
          {strings.connect}
        </button>
      )}
    </div>
  );
}

function PageFooter({ page, site: { strings } }: Props): Markup {
  const neighbour = (link: Link | undefined, rel: string, direction: string): Markup | undefined =>
    link && (
      <a href={link.href} rel={rel}>
        <small>{direction}</small> {link.label}
      </a>
    );
  return (
    <>
      {page.updated && (
        <p class="ls-updated">
          {strings.lastUpdated} <time datetime={page.updated}>{page.updated}</time>
        </p>
      )}
      {page.editHref && (
        <a class="ls-edit" href={page.editHref}>
          {strings.editPage}
        </a>
      )}
      {(page.previous || page.next) && (
        <nav class="ls-neighbours" aria-label={strings.nearbyPages}>
          {neighbour(page.previous, "prev", strings.previous)}
          {neighbour(page.next, "next", strings.next)}
        </nav>
      )}
    </>
  );
}
