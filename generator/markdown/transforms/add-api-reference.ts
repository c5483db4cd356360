import type { Root, RootContent } from "mdast";
import type { Transformer } from "unified";
import { visitParents } from "unist-util-visit-parents";
import { finding, startOf } from "../../diagnostics/diagnostic.ts";
import { rootOf } from "../nodes.ts";
import { draftOf } from "../page-draft.ts";

/** Puts what a page shows of an API description after its own text, as Markdown like the rest. */
export function addApiReference(): Transformer<Root> {
  return async (tree, file) => {
    const draft = draftOf(file);
    const { reference, hasApiDescription } = draft.input;
    const named = draft.fields.placed("openapi");
    if (named && !hasApiDescription) {
      const message = `This page names the operation "${named.value}", but the site has no API description. Name its file under "openapi" in site.yaml.`;
      draft.findings.push({ ...finding("broken-openapi", named, message), subject: "no description" });
    }
    if (!reference) return;

    const { referenceBlocks } = await import("../api/reference-blocks.ts");
    const tabsOf = (side: string): RootContent[] =>
      tree.children.flatMap((block) =>
        block.type === "tabs" && block.data?.samplesOf === side ? block.children : [],
      );
    const hasPanel = reference.kind === "operation";
    const blocks = tree.children.filter(({ data }) => !hasPanel || !data?.samplesOf);
    const isTitled = blocks.some((block) => block.type === "heading" && block.depth === 1);
    if (!isTitled) draft.title ??= reference.title;
    // The first paragraph would then be that of a response or a field.
    if (blocks.length === 0 && !reference.description) draft.description = "";
    tree.children = referenceBlocks(reference, {
      blocks,
      requestTabs: tabsOf("request"),
      responseTabs: tabsOf("response"),
    });

    const place = reference.place ?? startOf(reference.file);
    visitParents(rootOf(tree.children.slice(blocks.length)), (node) => {
      if (node.type === "link" || node.type === "image" || node.type === "heading")
        node.data = { place, ...node.data };
    });
  };
}
