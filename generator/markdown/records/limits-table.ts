import type { RootContent, TableCell } from "mdast";
import { paragraph, text } from "../nodes.ts";
import type { ParsedPage } from "../parsed-page.ts";
import { wordsOf } from "../plain-text.ts";
import { renderTwin } from "../render/render-twin.ts";
import { findSections } from "../sections.ts";

/** Each row's first cell names a limit. With more than one other column, each value follows its column's name. */
export function readLimitsTable(blocks: readonly RootContent[]): ParsedPage["limitsTable"] {
  const sections = [...findSections(blocks, /\blimits?\b/i)];
  const table = sections.flatMap((section) => section.blocks).find((block) => block.type === "table");
  const [header = [], ...rows] = table?.children.map((row) => row.children) ?? [];
  const valueIn = (cell: TableCell, index: number): RootContent[] => {
    const column = header.length > 2 ? wordsOf(header[index + 1]?.children ?? []) : "";
    return cell.children.length > 0 ? [text("; "), text(column && `${column}: `), ...cell.children] : [];
  };
  const entries = rows
    .map(
      ([name, ...cells]) =>
        [wordsOf(name?.children ?? []), renderTwin([paragraph(cells.flatMap(valueIn).slice(1))])] as const,
    )
    .filter(([name]) => name);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
