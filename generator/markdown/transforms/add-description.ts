import type { Root } from "mdast";
import type { Transformer } from "unified";
import { paragraph } from "../nodes.ts";
import { draftOf, sourceOf } from "../page-draft.ts";

export const DESCRIPTION = "description";

/** The front matter's description is Markdown too. It stands first in the tree until the title is taken. */
export function addDescription(): Transformer<Root> {
  return (tree, file) => {
    const { fields } = draftOf(file);
    const content = sourceOf(file).readInline(fields.text("description") ?? "", fields.place("description"));
    if (content.length > 0) tree.children.unshift(paragraph(content, DESCRIPTION));
  };
}
