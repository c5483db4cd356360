import type { Heading, Root, RootContent } from "mdast";
import type { Transformer } from "unified";
import { visitParents } from "unist-util-visit-parents";
import { paragraph } from "../nodes.ts";
import { draftOf } from "../page-draft.ts";
import { sameWords, wordsOf } from "../plain-text.ts";
import { DESCRIPTION } from "./add-description.ts";

/** Notes a heading that repeats the front matter's title, so that it is still known once its words are changed. */
export function findTitleHeading(): Transformer<Root> {
  return (tree, file) => {
    const heading = firstHeading(tree);
    if (heading?.depth === 1 && sameWords(wordsOf(heading.children), draftOf(file).title))
      heading.data = { ...heading.data, isTitle: true };
  };
}

/** The layout prints the title as the only h1, so the heading that gives it leaves the body. So does the description. */
export function takeTitle(): Transformer<Root> {
  return (tree, file) => {
    const draft = draftOf(file);
    const description = tree.children.find((block) => block.data?.className === DESCRIPTION);
    draft.summary = description?.type === "paragraph" ? description.children : [];
    tree.children = tree.children.filter((block) => block !== description);

    const heading = firstHeading(tree);
    const { type, isList } = draft.kind;
    const words = heading && !(isList && type.list?.begins(heading)) ? wordsOf(heading.children) : "";
    if (words && (draft.title === undefined || (heading?.data?.isTitle && !sameWords(words, draft.title))))
      draft.title = words;
    if (heading?.depth !== 1 || !words || !sameWords(words, draft.title)) return;

    const { ids, asides } = partsOf(heading);
    draft.titleIds = ids;
    tree.children.splice(
      tree.children.indexOf(heading),
      1,
      ...(asides.length > 0 ? [paragraph(asides)] : []),
    );
  };
}

function firstHeading({ children }: Root): Heading | undefined {
  return children.find((block) => block.type === "heading");
}

/** The title is plain text, so its badges and images stay behind. */
function partsOf(heading: Heading): { ids: string[]; asides: RootContent[] } {
  const ids = [heading.data?.id ?? "", ...(heading.data?.aliases ?? [])];
  const asides: RootContent[] = [];
  visitParents(heading as RootContent, (node) => {
    const tag = node.type === "inlineElement" ? node.tag : undefined;
    if (node.type === "badge" || node.type === "image" || tag?.name === "img") asides.push(node);
    else if (tag?.id?.value) ids.push(tag.id.value);
  });
  return { ids, asides };
}
