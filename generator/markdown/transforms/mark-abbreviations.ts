import type { Root } from "mdast";
import type { Transformer } from "unified";
import { SKIP, visitParents } from "unist-util-visit-parents";
import { inlineElement, replaceNodes, text } from "../nodes.ts";

/** Gives each use of a defined abbreviation its meaning, and takes the definitions out. */
export function markAbbreviations(): Transformer<Root> {
  return (tree) => {
    const meanings = new Map<string, string>();
    visitParents(tree, (node) => {
      if (node.type === "abbreviation") meanings.set(node.term, node.meaning);
      return node.type === "paragraph" || node.type === "table" ? SKIP : undefined;
    });
    if (meanings.size === 0) return;

    const terms = [...meanings.keys()].sort((a, b) => b.length - a.length);
    const choices = terms.map((term) => term.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
    const uses = new RegExp(String.raw`(?<![\w\p{Script=Latin}])(${choices})(?![\w\p{Script=Latin}])`, "u");
    replaceNodes(tree, (node, parent) => {
      if (node.type === "abbreviation") return [];
      const isMarked = parent.type === "inlineElement" && parent.tag.name === "abbr";
      if (node.type !== "text" || node.data || isMarked) return undefined;
      return node.value
        .split(uses)
        .map((part, index) =>
          index % 2 ? inlineElement("abbr", [text(part)], { title: meanings.get(part) ?? "" }) : text(part),
        );
    });
  };
}
