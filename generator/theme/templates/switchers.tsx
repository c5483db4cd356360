import type { Page, Site } from "../../site/site.ts";
import { siblingsOf } from "../../site/sites-of.ts";
import { fillIn } from "../../strings/fill-in.ts";
import { textDirection } from "../../strings/text-direction.ts";
import type { Markup } from "./markup.ts";

/** A page's notice with this id shows when the address ends in it, so it needs no script. */
export const NEAREST_ID = "ls-nearest";

interface Props {
  readonly site: Site;
  /** Absent on the 404 page, from which each choice leads to a home page. */
  readonly page?: Page;
}

/** The same page in another edition. Where there is none, the nearest, with its title. */
export function linkAcross({ site, page }: Props, to: Site): { href: string; nearest?: string } {
  const found = page && site.edition?.whole().counterpart(page, site, to);
  if (!found) return { href: to.info.base };
  return found.isSame
    ? { href: found.page.href }
    : { href: `${found.page.href}#${NEAREST_ID}`, nearest: found.page.title };
}

export function VersionSwitcher(props: Props): Markup | null {
  const { edition, strings } = props.site;
  const versions = siblingsOf(props.site, "version");
  if (!edition?.version || versions.length < 2) return null;
  return (
    <Menu id="ls-versions" name={strings.version} current={edition.version.label}>
      {versions.map((to) => {
        const { label, status } = to.edition?.version ?? {};
        return (
          <Choice {...props} to={to} note={status && strings[status]}>
            <bdi>{label}</bdi>
          </Choice>
        );
      })}
    </Menu>
  );
}

export function LanguageSwitcher(props: Props): Markup | null {
  const { edition, strings } = props.site;
  const languages = siblingsOf(props.site, "language");
  if (!edition || languages.length < 2) return null;
  return (
    <Menu id="ls-languages" name={strings.language} current={edition.language.label}>
      {languages.map((to) => (
        <Choice {...props} to={to}>
          <span lang={to.info.language} dir={textDirection(to.info.language)}>
            {to.edition?.language.label}
          </span>
        </Choice>
      ))}
    </Menu>
  );
}

function Menu(props: { id: string; name: string; current: string; children: Markup[] }): Markup {
  const { id, name, current, children } = props;
  return (
    <>
      <button
        type="button"
        id={`${id}-button`}
        class="ls-switcher"
        popovertarget={id}
        aria-label={`${name}: ${current}`}
      >
        <bdi>{current}</bdi>
      </button>
      <nav id={id} class="ls-choices" popover="auto" aria-label={name}>
        <ul>{children}</ul>
      </nav>
    </>
  );
}

function Choice({
  to,
  note,
  children,
  ...props
}: Props & { to: Site; note?: string; children: Markup }): Markup {
  const { href, nearest } = linkAcross(props, to);
  return (
    <li>
      <a href={href} aria-current={to === props.site ? "true" : undefined}>
        {children}
        {note && <small>{note}</small>}
        {nearest && (
          <small class="ls-nearest-page">{fillIn(props.site.strings.nearestPage, "title", nearest)}</small>
        )}
      </a>
    </li>
  );
}
