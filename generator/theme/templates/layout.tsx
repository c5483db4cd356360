import { html } from "hono/html";
import { fileUrl } from "../../../server/conventions/page-paths.ts";
import { remember } from "../../../server/memo/remember.ts";
import type { Link, NavNode, Page, Site } from "../../site/site.ts";
import { textDirection } from "../../strings/text-direction.ts";
import type { AssetUrls } from "../asset-urls.ts";
import { Announcement, announcementId } from "./announcement.tsx";
import { sharedHead } from "./head.ts";
import { type Markup, rendered } from "./markup.ts";
import { createSections, type Section, type Sections } from "./section-tabs.tsx";
import { LanguageSwitcher, VersionSwitcher } from "./switchers.tsx";

export interface PageParts {
  readonly head: Markup;
  readonly trail: readonly NavNode[];
  readonly main: Markup;
  readonly hasOutline?: boolean;
  readonly page?: Page;
}

/** All that the pages of a site share, rendered once. */
export interface Layout {
  readonly site: Site;
  readonly urls: AssetUrls;
  /** The doctype and the `html` start tag. */
  readonly opening: Markup;
  readonly sidebarFolders: Sections["folders"];
  document(parts: PageParts): string;
}

export function createLayout(site: Site, urls: AssetUrls): Layout {
  const { language } = site.info;
  const announced = announcementId(site);
  const opening = html`<!DOCTYPE html>\n<html lang="${language}" dir="${textDirection(language)}"${announced && html` data-announcement="${announced}"`}>`;
  const shared = sharedHead(site, urls);
  const headersOf = remember(({ tabs }: Section) => ({
    plain: rendered(<Header site={site} tabs={tabs} hasOutline={false} />),
    withOutline: rendered(<Header site={site} tabs={tabs} hasOutline />),
  }));
  const announcement = rendered(<Announcement site={site} />);
  const footer = rendered(<Footer site={site} />);
  const { sectionOf, folders } = createSections(site);
  const sidebarLinks = rendered(<Links class="ls-sidebar-links" links={site.branding.headerLinks} />);
  return {
    site,
    urls,
    opening,
    sidebarFolders: folders,
    document: ({ head, trail, main, hasOutline = false, page }) => {
      const section = sectionOf(trail);
      const headers = headersOf(section);
      const header = hasOutline ? headers.withOutline : headers.plain;
      // The switchers lead to this page in other editions, so no two pages have the same.
      const ownHeader = site.edition && (
        <Header site={site} page={page} tabs={section.tabs} hasOutline={hasOutline} />
      );
      return html`${opening}
<head>
<meta charset="utf-8">
${head}
${shared}
</head>
<body>
${announcement}${ownHeader ?? header}
<div class="ls-frame">
${main}
<nav id="ls-sidebar" popover aria-label="${site.strings.navigation}">${section.tabs}${section.sidebar(trail)}${sidebarLinks}</nav>
${footer}
</div>
</body>
</html>
`.toString();
    },
  };
}

function Header({
  site,
  page,
  tabs,
  hasOutline,
}: {
  site: Site;
  page?: Page;
  tabs: Section["tabs"];
  hasOutline: boolean;
}): Markup {
  const { info, branding, strings } = site;
  const isLogoOnly = site.theme.logo_only && Boolean(branding.logo ?? branding.logoDark);
  return (
    <header class="ls-header">
      <a class="ls-skip" href="#ls-main">
        {strings.skipToContent}
      </a>
      <AgentHint site={site} />
      <button type="button" class="ls-icon ls-menu" popovertarget="ls-sidebar" aria-label={strings.menu} />
      <a class="ls-brand" href={info.base} aria-label={isLogoOnly ? info.name : undefined}>
        {logos(branding)}
        {!isLogoOnly && <span>{info.name}</span>}
      </a>
      <button
        type="button"
        id="ls-search-button"
        class="ls-scripted"
        aria-haspopup="dialog"
        aria-label={strings.search}
      >
        <span>{strings.search}</span>
      </button>
      <Links class="ls-header-links" links={branding.headerLinks} />
      <VersionSwitcher site={site} page={page} />
      <LanguageSwitcher site={site} page={page} />
      {hasOutline && (
        <button
          type="button"
          id="ls-outline-button"
          class="ls-icon"
          popovertarget="ls-outline"
          aria-label={strings.onThisPage}
        />
      )}
      <button type="button" id="ls-theme" class="ls-icon ls-scripted" aria-label={strings.darkTheme} />
      {tabs}
    </header>
  );
}

/** For an agent that reads only the start of a page. People have the same link in the footer. */
function AgentHint({ site }: { site: Site }): Markup {
  const [before, after] = site.strings.agentHint.split("{index}");
  const link = html`<a href="${fileUrl(site.info.base, "llms.txt")}" tabindex="-1">llms.txt</a>`;
  return html`<p class="ls-unseen" aria-hidden="true">${before}${link}${after}</p>`;
}

function logos({ logo, logoDark }: Site["branding"]): Markup | "" {
  if (logo && logoDark) {
    return html`<img class="only-light" src="${logo}" alt=""><img class="only-dark" src="${logoDark}" alt="">`;
  }
  const only = logo ?? logoDark;
  return only ? html`<img src="${only}" alt="">` : "";
}

function Footer({ site }: { site: Site }): Markup {
  const { info, branding, strings } = site;
  const links = [
    ...branding.footerLinks,
    ...(site.hasFeed ? [{ label: strings.feed, href: fileUrl(info.base, "changelog.xml") }] : []),
    { label: "llms.txt", href: fileUrl(info.base, "llms.txt") },
  ];
  return (
    <footer class="ls-footer">
      <p>{info.productVersion ? `${info.name} ${info.productVersion}` : info.name}</p>
      <Links class="ls-footer-links" links={links} />
    </footer>
  );
}

function Links(props: { class: string; links: readonly Link[] }): Markup | null {
  if (props.links.length === 0) return null;
  return (
    <ul class={props.class}>
      {props.links.map(({ label, href }) => (
        <li>
          <a href={href}>{label}</a>
        </li>
      ))}
    </ul>
  );
}
