import { pageUrl } from "../../server/conventions/page-paths.ts";
import type { Entry } from "./entry.ts";
import type { FolderTree } from "./folder-tree.ts";
import type { Listed } from "./navigation-items.ts";
import type { NavNode } from "./site.ts";

export interface Navigation {
  readonly nodes: readonly NavNode[];
  /** The nodes from the top level down to each page that is shown, in reading order. */
  readonly trails: ReadonlyMap<string, readonly NavNode[]>;
}

/** What the settings list comes first, and every other page follows in the folder where it is. */
export function buildNavigation(
  home: Entry,
  tree: FolderTree,
  items: readonly Listed[],
  base: string,
): Navigation {
  const listed = new Set<Entry>([home]);
  const mark = (item: Listed): void => {
    if (item.entry) listed.add(item.entry);
    item.children.forEach(mark);
  };
  items.forEach(mark);

  /** A group that holds a folder's pages stands for that folder, and so takes its page and its unlisted pages. */
  const adopt = (item: Listed): Listed => {
    const children = item.children.map(adopt);
    if (item.entry || item.href) return { ...item, children };
    const [first, ...others] = children;
    if (first?.entry?.owns && !first.label && first.children.length === 0)
      return { ...item, entry: first.entry, children: others };
    const folders = new Set(children.flatMap(({ entry }) => (entry ? [tree.parentOf(entry)] : [])));
    const [folder] = folders;
    if (folders.size !== 1 || !folder || listed.has(folder)) return { ...item, children };
    listed.add(folder);
    return { ...item, entry: folder, children };
  };
  const adopted = items.map(adopt);

  const expanded = new Set<Entry>();
  const unlistedIn = (owner: Entry): NavNode[] => {
    if (expanded.has(owner)) return [];
    expanded.add(owner);
    return tree.childrenOf(owner).flatMap((entry) => (listed.has(entry) ? [] : unlisted(entry)));
  };
  const unlisted = (entry: Entry): NavNode[] => {
    const children = unlistedIn(entry);
    if (!entry.parsed.frontMatter.nav)
      return children.length > 0 ? [{ label: labelOf(entry), children }] : [];
    const isEmptyIndex = !entry.source && entry.owns !== undefined && children.length === 0;
    return isEmptyIndex ? [] : [pageNode(entry, undefined, children)];
  };
  const pageNode = (entry: Entry, label: string | undefined, children: NavNode[]): NavNode => ({
    label: label ?? labelOf(entry),
    href: pageUrl(base, entry.id),
    pageId: entry.id,
    children,
  });
  const written = ({ label, entry, href, children }: Listed): NavNode[] => {
    const nodes = children.flatMap(written);
    if (entry === home) return nodes;
    return [
      entry
        ? pageNode(entry, label, [...nodes, ...unlistedIn(entry)])
        : { label: label ?? "", href, children: nodes },
    ];
  };

  const nodes = [...adopted.flatMap(written), ...unlistedIn(home)];
  return { nodes, trails: trailsOf(nodes, [], new Map()) };
}

export function labelOf(entry: Entry): string {
  return entry.parsed.frontMatter.navLabel ?? entry.title;
}

function trailsOf(
  nodes: readonly NavNode[],
  above: readonly NavNode[],
  trails: Map<string, readonly NavNode[]>,
): Navigation["trails"] {
  for (const node of nodes) {
    const trail = [...above, node];
    if (node.pageId && !trails.has(node.pageId)) trails.set(node.pageId, trail);
    trailsOf(node.children, trail, trails);
  }
  return trails;
}
