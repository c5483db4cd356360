import type { FootnoteDefinition, Root } from "mdast";
import type { Transformer } from "unified";
import { visitParents } from "unist-util-visit-parents";
import { paragraph } from "../nodes.ts";

/** Makes each `^[note]` a footnote like any other. */
export function numberInlineNotes(): Transformer<Root> {
  return (tree) => {
    const notes: FootnoteDefinition[] = [];
    visitParents(tree, (node) => {
      if (node.type !== "inlineNote") return;
      const identifier = `inline-note-${notes.length + 1}`;
      notes.push({ type: "footnoteDefinition", identifier, children: [paragraph(node.children)] });
      Object.assign(node, { type: "footnoteReference", identifier });
      Reflect.deleteProperty(node, "children");
    });
    tree.children = [...tree.children, ...notes];
  };
}
