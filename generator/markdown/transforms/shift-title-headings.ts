import type { Root } from "mdast";
import type { Transformer } from "unified";
import { SKIP, visitParents } from "unist-util-visit-parents";

/** The layout prints the title as the only h1, so one in the body becomes a section. */
export function shiftTitleHeadings(): Transformer<Root> {
  return (tree) => {
    visitParents(tree, (node) => {
      if (node.type === "heading" && node.depth === 1) node.depth = 2;
      return node.type === "paragraph" || node.type === "table" ? SKIP : undefined;
    });
  };
}
