import type { Page, Site } from "../../site/site.ts";
import { siblingsOf, sitesOf } from "../../site/sites-of.ts";
import { fillIn } from "../../strings/fill-in.ts";
import type { Markup } from "./markup.ts";
import { linkAcross, NEAREST_ID } from "./switchers.tsx";

/** What a reader should know before reading this page in this edition. */
export function EditionNotices({ page, site }: { page: Page; site: Site }): Markup | null {
  const { edition, strings } = site;
  if (sitesOf(site).length < 2) return null;
  const { status, label = "" } = edition?.version ?? {};
  const current = siblingsOf(site, "version").find((other) => other.edition?.version?.isDefault);
  return (
    <>
      <p id={NEAREST_ID} class="ls-notice" tabindex={-1}>
        {strings.nearestPageNotice}
      </p>
      {status && (
        <p class="ls-notice" data-version={status}>
          {fillIn(strings[`${status}Banner`], "version", label)}{" "}
          {current && current !== site && (
            <a href={linkAcross({ page, site }, current).href}>
              {fillIn(strings.goToCurrent, "version", current.edition?.version?.label ?? "")}
            </a>
          )}
        </p>
      )}
      {page.originalLanguage && <p class="ls-notice">{strings.untranslated}</p>}
    </>
  );
}
