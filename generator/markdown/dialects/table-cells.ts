import type { RootContent, Table } from "mdast";
import { text, walk } from "../nodes.ts";

const CODE_SPAN = /(?<![`\\])(`+)(?!`).*?(?<!`)\1(?!`)/g;

/**
 * To GitHub a `|` ends a cell even inside code; to MkDocs and Learn it does not. A row with more cells than its
 * header was written for those. Gives the text with such pipes escaped.
 */
export function withCodePipesEscaped(markdown: string, nodes: readonly RootContent[]): string {
  if (!markdown.includes("|")) return markdown;
  const longRows = new Set<number | undefined>();
  walk(nodes, (node) => {
    if (node.type !== "table") return;
    for (const row of node.children)
      if (row.children.length > widthOf(node)) longRows.add(row.position?.start.line);
  });
  if (longRows.size === 0) return markdown;
  const escaped = (line: string): string => line.replace(CODE_SPAN, (span) => span.replace(/\\?\|/g, "\\|"));
  return markdown
    .split("\n")
    .map((line, index) => (longRows.has(index + 1) ? escaped(line) : line))
    .join("\n");
}

/** HTML would drop the cells beyond the header's, so they join the last one. */
export function joinExtraCells(table: Table): void {
  for (const { children: cells } of table.children) {
    for (const { children } of cells.splice(widthOf(table))) {
      if (children.length > 0) cells.at(-1)?.children.push(text(" | "), ...children);
    }
  }
}

function widthOf(table: Table): number {
  return table.children[0]?.children.length ?? 0;
}
