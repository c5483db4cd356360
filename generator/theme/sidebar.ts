import { html } from "hono/html";
import type { NavNode, Site } from "../site/site.ts";
import { fillIn } from "./fill-in.ts";
import type { Markup } from "./markup.ts";

/** Up to this many entries, every page carries the whole tree. */
const WHOLE_TREE = 150;
/** The top-level folders start open if that shows no more than this many rows. */
const OPEN_ROWS = 56;
/** In a larger tree, a page carries at most this many entries of each folder that it is in. */
const WINDOW = 40;

/** The sidebar of a page, given its trail. An entry off the trail is the same on every page, so it is rendered once. */
export function createSidebar({ navigation, strings }: Site): (trail: readonly NavNode[]) => Markup {
  const isWhole = countUpTo(navigation, WHOLE_TREE + 1) <= WHOLE_TREE;
  const startsOpen = isWhole && navigation.flatMap((node) => [node, ...node.children]).length <= OPEN_ROWS;
  const offTrail = new Map<NavNode, Markup>();

  function list(nodes: readonly NavNode[], trail: readonly NavNode[], folder?: NavNode): Markup {
    const [step, ...rest] = trail;
    const [start, end] = isWhole
      ? [0, nodes.length]
      : windowAround(step ? nodes.indexOf(step) : 0, nodes.length);
    const items = nodes
      .slice(start, end)
      .map((node) => (node === step ? itemOnTrail(node, rest) : itemOffTrail(node, !folder)));
    // A list without a page of its own is paged through by its next hidden entry.
    const more = (count: number, nearest?: NavNode): Markup | undefined =>
      nearest &&
      html`<li class="ls-more"><a href="${folder?.href ?? firstHref(nearest)}">${fillIn(strings.morePages, "count", count)}</a></li>`;
    return html`<ul>${more(start, nodes[start - 1])}${items}${more(nodes.length - end, nodes[end])}</ul>`;
  }

  function itemOnTrail(node: NavNode, rest: readonly NavNode[]): Markup {
    const link = linkTo(node, rest.length === 0);
    return node.children.length === 0
      ? html`<li>${link}</li>`
      : branch(node, link, list(node.children, rest, node), true);
  }

  function itemOffTrail(node: NavNode, isTop: boolean): Markup {
    const item = offTrail.get(node) ?? renderOffTrail(node, isTop);
    offTrail.set(node, item);
    return item;
  }

  function renderOffTrail(node: NavNode, isTop: boolean): Markup {
    if (node.children.length === 0) return html`<li>${linkTo(node)}</li>`;
    if (!isWhole) return html`<li class="ls-folder"><a href="${firstHref(node)}">${node.label}</a></li>`;
    return branch(node, linkTo(node), list(node.children, [], node), isTop && startsOpen);
  }

  return (trail) => list(navigation, trail);
}

/** A link may not stand inside a summary, so a folder that has a page gets a link and a toggle side by side. */
function branch(node: NavNode, link: Markup, children: Markup, isOpen: boolean): Markup {
  const details = isOpen ? html`<details open>` : html`<details>`;
  return node.href
    ? html`<li class="ls-branch">${link}${details}<summary aria-label="${node.label}"></summary>${children}</details></li>`
    : html`<li class="ls-group">${details}<summary>${node.label}</summary>${children}</details></li>`;
}

function linkTo({ href, label }: NavNode, isCurrent = false): Markup {
  if (!href) return html`<span>${label}</span>`;
  return isCurrent
    ? html`<a href="${href}" aria-current="page">${label}</a>`
    : html`<a href="${href}">${label}</a>`;
}

function windowAround(index: number, length: number): [number, number] {
  // Hiding a handful would save nothing.
  if (length <= WINDOW * 1.5) return [0, length];
  const start = Math.max(0, Math.min(index - WINDOW / 2, length - WINDOW));
  return [start, start + WINDOW];
}

export function firstHref(node: NavNode): string | undefined {
  return node.href ?? node.children.map(firstHref).find(Boolean);
}

function countUpTo(nodes: readonly NavNode[], limit: number): number {
  let count = 0;
  for (const node of nodes) {
    if (count >= limit) break;
    count += 1 + countUpTo(node.children, limit - count - 1);
  }
  return count;
}
