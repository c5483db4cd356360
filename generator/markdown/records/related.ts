import type { RootContent } from "mdast";
import { referenceOf } from "../holes.ts";
import { walk } from "../nodes.ts";
import type { ParsedPage } from "../parsed-page.ts";
import { wordsOf } from "../plain-text.ts";
import { findSection } from "../sections.ts";

const RELATED = /^related(?: (?:pages|topics|links|articles|content|docs|reading|resources|guides))?$/i;

/** Reads a written Related section, and ends it with the hole for the pages that are related in other ways. */
export function takeRelated(blocks: RootContent[]): {
  blocks: RootContent[];
  related?: ParsedPage["relatedSection"];
} {
  const section = findSection(blocks, RELATED);
  if (!section) return { blocks };
  const references: number[] = [];
  const names: string[] = [];
  walk(section.blocks, (node) => {
    const reference = node.type === "link" ? referenceOf(node.url) : undefined;
    if (reference !== undefined) references.push(reference);
    if (node.type === "listItem" && !hasLink(node.children)) names.push(wordsOf(node.children.slice(0, 1)));
  });
  return {
    blocks: blocks.toSpliced(section.end, 0, { type: "moreRelated" }),
    related: { references, names: names.filter(Boolean) },
  };
}

export function hasLink(nodes: readonly RootContent[]): boolean {
  return nodes.some((node) => node.type === "link" || ("children" in node && hasLink(node.children)));
}
