import type { Root } from "mdast";
import type { Transformer } from "unified";
import { SKIP, visitParents } from "unist-util-visit-parents";

const ANNOTATION = /(?<=[\s#/*;%-])(\(\d+\))!/g;

/** Material for MkDocs ties `# (1)!` in code to the first item of the list after it. The number is shown, and the list. */
export function numberAnnotations(): Transformer<Root> {
  return (tree) => {
    visitParents(tree, (parent) => {
      if (!("children" in parent) || parent.type === "paragraph" || parent.type === "table") return SKIP;
      for (const [index, code] of parent.children.entries()) {
        const list = parent.children[index + 1];
        if (code.type !== "code" || list?.type !== "list" || !list.ordered || !code.value.includes(")!"))
          continue;
        code.value = code.value.replace(ANNOTATION, "$1");
        list.data = { className: "annotations" };
      }
      return undefined;
    });
  };
}
