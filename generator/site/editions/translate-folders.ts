import type { Entry } from "../entry.ts";

/** The names of folders and the badges of pages are in no translated page, so a language's `labels` give them. */
export function translateFolders(
  entries: readonly Entry[],
  labels: Readonly<Record<string, string>> | undefined,
): readonly Entry[] {
  if (!labels) return entries;
  const known = new Map(Object.entries(labels));
  const say = (label: string): string => known.get(label) ?? label;
  return entries.map(({ category, parsed, ...entry }) => ({
    ...entry,
    title: entry.source ? entry.title : say(entry.title),
    category: category?.label ? { ...category, label: say(category.label) } : category,
    parsed: parsed.frontMatter.badge
      ? { ...parsed, frontMatter: { ...parsed.frontMatter, badge: say(parsed.frontMatter.badge) } }
      : parsed,
  }));
}
