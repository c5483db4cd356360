import type { Root, Text } from "mdast";
import type { Transformer } from "unified";
import { SKIP, visitParents } from "unist-util-visit-parents";
import { type Branch, text } from "../nodes.ts";
import { draftOf, sourceOf } from "../page-draft.ts";
import { report } from "../source.ts";

/** One or more codes in a row. Between letters or digits, as in `10:30:45` or `a::b::c`, colons are prose. */
const CODES = /(?<![\w:])((?::[a-z\d+-][\w+-]*:)+)(?![\w:])/;

const ICON = /^(?:material|octicons|fontawesome|simple|lucide)-/;

/** The icons that say something, as in a table of features. */
const SIGNS: readonly (readonly [name: RegExp, sign: string])[] = [
  [/-check(?!box)/, "✓"],
  [/-(?:close|x|xmark|cancel)(?:-|$)/, "✗"],
  [/-arrow-right/, "→"],
  [/-arrow-left/, "←"],
];

/** GitHub's `:tada:`, and the icon codes of Material for MkDocs. */
export function replaceEmoji(): Transformer<Root> {
  return async (tree, file) => {
    const draft = draftOf(file);
    const parents = new Set<Branch>();
    visitParents(tree, (node, ancestors) => {
      if (node.type === "text" && CODES.test(node.value)) parents.add(ancestors.at(-1) as Branch);
      const isAddress =
        node.type === "link" &&
        node.children[0]?.type === "text" &&
        node.url.endsWith(node.children[0].value);
      return isAddress ? SKIP : undefined;
    });
    if (parents.size === 0 && !CODES.test(draft.title ?? "")) return;

    const { nameToEmoji } = await import("gemoji");
    const shownFor = (written: string, node: Pick<Text, "position">): string => {
      const name = written.slice(1, -1);
      if (Object.hasOwn(nameToEmoji, name)) return nameToEmoji[name] ?? written;
      if (!ICON.test(name)) return written;
      const sign = SIGNS.find(([pattern]) => pattern.test(name))?.[1];
      const source = sourceOf(file);
      const message = `The icon ${written} is not shown. Use an emoji or an image if it says something.`;
      if (!sign) report(source, "unknown-syntax", source.placeOf(node), message, "an icon");
      return sign ?? "";
    };
    const replaced = (node: Text): Text[] =>
      node.value.split(CODES).map((written, index) => {
        if (index % 2 === 0) return text(written);
        return {
          type: "text",
          value: written.replace(/:[^:]+:/g, (code) => shownFor(code, node)),
          data: { written },
        };
      });

    for (const parent of parents)
      parent.children = parent.children.flatMap((child) =>
        child.type === "text" && CODES.test(child.value) ? replaced(child) : child,
      );
    draft.title &&= replaced(text(draft.title))
      .map(({ value }) => value)
      .join("")
      .trim();
  };
}
