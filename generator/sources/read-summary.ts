import type { Link, List, Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

export interface SummaryItem {
  readonly label: string;
  /** As written. A part's title and a chapter that is not yet written have none. */
  readonly url?: string;
  readonly line: number;
  readonly children: SummaryItem[];
}

/** A table of contents as mdBook and GitBook keep it in SUMMARY.md: links, nested lists, and headings for parts. */
export function readSummary(text: string): SummaryItem[] {
  // GitBook and mdBook take spaces in a link's path, which CommonMark does not.
  const markdown = text.replace(/\]\(([^()<>"\n]* [^()<>"\n]*\.md)\)/g, "](<$1>)");
  const blocks = fromMarkdown(markdown).children.filter(({ type }) => type !== "html");
  const top: SummaryItem[] = [];
  let part = top;
  for (const block of blocks) {
    if (block.type === "heading" && (block !== blocks[0] || block.depth > 1)) {
      part = [];
      top.push({ label: wordsIn(block), line: lineOf(block), children: part });
    } else if (block.type === "list") {
      part.push(...itemsOf(block));
    } else if (block.type === "paragraph") {
      part = top;
      top.push(...linksIn(block).map((link) => itemOf(link, [])));
    }
  }
  return top;
}

function itemsOf(list: List): SummaryItem[] {
  return list.children.flatMap(({ children }) => {
    const below = children.flatMap((child) => (child.type === "list" ? itemsOf(child) : []));
    const [first] = children;
    return first?.type === "paragraph" ? [itemOf(linksIn(first)[0] ?? first, below)] : below;
  });
}

function itemOf(node: Nodes, children: SummaryItem[]): SummaryItem {
  const url = (node.type === "link" && node.url) || undefined;
  return { label: wordsIn(node), url, line: lineOf(node), children };
}

function linksIn(node: Nodes): Link[] {
  if (node.type === "link") return [node];
  return "children" in node ? node.children.flatMap(linksIn) : [];
}

function wordsIn(node: Nodes): string {
  if ("children" in node) return node.children.map(wordsIn).join("");
  return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}

function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}
