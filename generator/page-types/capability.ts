import type { RootContent, TableCell } from "mdast";
import { capabilitySchema } from "../../server/contract/records.ts";
import { paragraph, text } from "../markdown/nodes.ts";
import type { ParsedPage } from "../markdown/parsed-page.ts";
import { wordsOf } from "../markdown/plain-text.ts";
import { renderTwin } from "../markdown/render/render-twin.ts";
import { findSections } from "../markdown/sections.ts";
import type { PageType } from "./page-type.ts";

export const capability: PageType = {
  name: "capability",
  folders: ["capabilities"],
  read: ({ blocks }) => ({ limitsTable: readLimitsTable(blocks) }),
  facts: ({ parsed: { frontMatter }, strings, replacement }) => [
    [strings.since, frontMatter.since],
    [strings.replacedBy, replacement?.title ?? frontMatter.replacedBy?.value, replacement?.href],
    ...Object.entries(frontMatter.limits ?? {}),
  ],
  records: {
    name: "capabilities",
    schema: capabilitySchema,
    fieldsOf({ parsed: { frontMatter, limitsTable }, replacement, markdown }) {
      const rows = Object.entries(limitsTable ?? {}).map(([name, value]) => [name, markdown(value)]);
      return {
        since: frontMatter.since,
        limits: frontMatter.limits ?? (limitsTable && Object.fromEntries(rows)),
        replacedBy: replacement?.id ?? frontMatter.replacedBy?.value,
      };
    },
  },
  listing: "capabilities",
};

/** Each row's first cell names a limit. With more than one other column, each value follows its column's name. */
function readLimitsTable(blocks: readonly RootContent[]): ParsedPage["limitsTable"] {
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
