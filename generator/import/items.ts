import { isDeepStrictEqual } from "node:util";
import type { Item, Language } from "./importer.ts";

export function flatItems(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...flatItems(item.children ?? [])]);
}

export function firstPath(items: readonly Item[]): string | undefined {
  return flatItems(items)
    .map(({ path, pages_in }) => path ?? pages_in)
    .find(Boolean);
}

/** An item for a page, a group or both. One that has neither is none. */
export function itemOf(item: Item): Item[] {
  const { path, url, pages_in, listed_in, children = [] } = item;
  return path || url || pages_in || listed_in || children.length > 0 ? [item] : [];
}

/** A translation's sidebar: only its labels if it has the same pages in the same order, and else all of it. */
export function translatedSidebar(
  original: readonly Item[],
  translated: readonly Item[],
): Pick<Language, "labels" | "navigation"> {
  const shapeOf = (items: readonly Item[]): unknown[] =>
    flatItems(items).map(({ path, url, pages_in, children = [] }) => [path, url, pages_in, children.length]);
  const labelsOf = (items: readonly Item[]): string[] => flatItems(items).map(({ label = "" }) => label);
  const [from, to] = [labelsOf(original), labelsOf(translated)];
  const labels = new Map(from.map((label, index) => [label, to[index] ?? label]));
  const isOneToOne = from.every((label, index) => labels.get(label) === to[index] && !label === !to[index]);
  if (!isOneToOne || !isDeepStrictEqual(shapeOf(original), shapeOf(translated)))
    return { navigation: translated };
  return { labels: Object.fromEntries([...labels].filter(([label, translation]) => label !== translation)) };
}

/** "a, b, c and 9 more" */
export function someOf(names: readonly string[]): string {
  const rest = names.length - 3;
  return rest > 1 ? `${names.slice(0, 3).join(", ")} and ${rest} more` : names.join(", ");
}
