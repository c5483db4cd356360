import type { Root } from "mdast";
import type { Transformer } from "unified";
import { visitParents } from "unist-util-visit-parents";
import { referenceOf } from "../holes.ts";
import { hasLink, rootOf } from "../nodes.ts";
import { draftOf } from "../page-draft.ts";
import { wordsOf } from "../plain-text.ts";
import { findSection } from "../sections.ts";

const RELATED = /^related(?: (?:pages|topics|links|articles|content|docs|reading|resources|guides))?$/i;

/** Reads a written Related section, and ends it with the hole for the pages that are related in other ways. */
export function takeRelated(): Transformer<Root> {
  return (tree, file) => {
    const section = findSection(tree.children, RELATED);
    if (!section) return;
    const references: number[] = [];
    const names: string[] = [];
    visitParents(rootOf(section.blocks), (node) => {
      const reference = node.type === "link" ? referenceOf(node.url) : undefined;
      if (reference !== undefined) references.push(reference);
      if (node.type === "listItem" && !hasLink(node.children)) names.push(wordsOf(node.children.slice(0, 1)));
    });
    tree.children.splice(section.end, 0, { type: "moreRelated" });
    draftOf(file).related = { references, names: names.filter(Boolean) };
  };
}
