import { type Finding, finding } from "../diagnostics/diagnostic.ts";
import type { NavigationItem } from "../settings/navigation-item.ts";
import type { Content } from "../sources/read-content.ts";
import type { Entry } from "./entry.ts";
import type { Locator } from "./locator.ts";
import type { PageFinder } from "./page-finder.ts";
import { fragmentOf } from "./url-parts.ts";

/** An item of the `navigation` setting, with its page found. */
export interface Listed {
  readonly label?: string;
  readonly entry?: Entry;
  /** For an item that is not a whole page of this site. */
  readonly href?: string;
  readonly children: readonly Listed[];
}

const FIELDS = new Set(["label", "path", "url", "children"]);

export function navigationItems(
  content: Content,
  locator: Locator,
  pages: PageFinder,
  findings: Finding[],
): Listed[] {
  const resolveAll = (items: readonly NavigationItem[], keys: readonly PropertyKey[]): Listed[] =>
    items.flatMap((item, index) => resolve(item, [...keys, index]));

  const resolve = (item: NavigationItem, keys: readonly PropertyKey[]): Listed[] => {
    if (typeof item === "string") return link(undefined, item, [], keys);
    if (Object.keys(item).every((key) => FIELDS.has(key))) {
      const [label, target] = [item.label, item.path ?? item.url].map(
        (value) => (typeof value === "string" && value) || undefined,
      );
      return link(
        label,
        target,
        Array.isArray(item.children) ? resolveAll(item.children, [...keys, "children"]) : [],
        keys,
      );
    }
    return Object.entries(item).flatMap(([label, value]) =>
      typeof value === "string"
        ? link(label, value, [], [...keys, label])
        : link(label, undefined, resolveAll(value, [...keys, label]), keys),
    );
  };

  const link = (
    label: string | undefined,
    target: string | undefined,
    children: Listed[],
    keys: readonly PropertyKey[],
  ): Listed[] => {
    const group = label && children.length > 0 ? [{ label, children }] : children;
    if (!target) return group;
    const { entry, href, fragment, missing } = locator.locate(target);
    if (entry && !fragment) return [{ label, entry, children }];
    if (missing === undefined)
      return [{ label: label ?? entry?.title ?? target, href: href + fragmentOf(fragment), children }];
    // A draft may wait in the navigation for its day.
    if (pages.isDraft(missing)) return group;
    const near = pages.suggest(missing);
    const remedy = near
      ? `Did you mean "${near.path || near.id}"?`
      : "Give a path from the content folder, or remove the entry.";
    findings.push(
      finding(
        "broken-navigation",
        content.placeOf(...keys),
        `The navigation names "${target}", which is no page. ${remedy}`,
      ),
    );
    return group;
  };

  return resolveAll(content.settings.navigation, ["navigation"]);
}
