import { compareText } from "../../../server/text/compare-text.ts";
import type { Link, Page } from "../../site/site.ts";
import type { Markup } from "./markup.ts";
import { fragment } from "./outline.tsx";

const LATIN = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Where each initial first occurs, among the terms that the page defines or lists. */
export function lettersOf(page: Page): readonly Link[] {
  const listed = page.listings
    .filter(({ kind }) => kind === "terms")
    .flatMap(({ groups }) => groups.flatMap(({ heading }) => heading ?? []))
    .map(({ title, anchor }) => ({ label: title, href: fragment(anchor) }));
  if (listed.length > 0 || page.terms.length < 2) return listed;
  return page.terms.map(({ term, href }) => ({ label: initialOf(term), href }));
}

function initialOf(term: string): string {
  return /^\p{L}/u.exec(term.normalize("NFD").replace(/\p{M}/gu, "").normalize().toUpperCase())?.[0] ?? "#";
}

export function Alphabet({ letters, label }: { letters: readonly Link[]; label: string }): Markup | null {
  if (letters.length === 0) return null;
  const first = new Map(letters.toReversed().map((link) => [link.label, link.href]));
  const shown = new Set([...first.keys(), ...(LATIN.some((letter) => first.has(letter)) ? LATIN : [])]);
  return (
    <nav class="ls-alphabet" aria-label={label}>
      {[...shown].sort(compareText).map((letter) => {
        const href = first.get(letter);
        return href ? <a href={href}>{letter}</a> : <span aria-hidden="true" data-letter={letter} />;
      })}
    </nav>
  );
}
