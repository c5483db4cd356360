import type { RootContent } from "mdast";
import type { Extension as TreeExtension } from "mdast-util-from-markdown";
import { gfmAutolinkLiteralFromMarkdown } from "mdast-util-gfm-autolink-literal";
import { gfmFootnoteFromMarkdown } from "mdast-util-gfm-footnote";
import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTaskListItemFromMarkdown } from "mdast-util-gfm-task-list-item";
import { gfmAutolinkLiteral } from "micromark-extension-gfm-autolink-literal";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";
import { gfmTaskListItem } from "micromark-extension-gfm-task-list-item";
import type { Extension } from "micromark-util-types";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { limitSyntax, mayPassLimits } from "../limits.ts";
import { indentedSyntax, MAY_HAVE_INDENTED } from "./indented-syntax.ts";
import { MAY_HAVE_MARKERS, markerSyntax } from "./marker-syntax.ts";
import { parseAroundCode } from "./parse-around-code.ts";

export interface ParseOptions {
  readonly shortcuts: boolean;
  /** MDX has none, so that the content of a component can be indented. */
  readonly indentedCode: boolean;
}

interface Syntax {
  /** May be true in vain, but never false for a text that uses the syntax. */
  needed(text: string): boolean;
  tokens(text: string): Extension;
  readonly tree: TreeExtension;
}

const markerTree: TreeExtension = {
  enter: {
    marker(token) {
      this.enter({ type: "marker", value: this.sliceSerialize(token).trim() }, token);
    },
  },
  exit: {
    marker(token) {
      this.exit(token);
    },
  },
};

const indentedTree: TreeExtension = {
  enter: {
    indented(token) {
      this.enter({ type: "indented", opener: "", children: [] }, token);
    },
    indentedOpener(token) {
      const node = this.stack.at(-1);
      if (node?.type === "indented") node.opener = this.sliceSerialize(token).trim();
    },
  },
  exit: {
    indented(token) {
      this.exit(token);
    },
  },
};

const finds = (pattern: RegExp) => (text: string) => pattern.test(text);

const SYNTAXES: readonly Syntax[] = [
  { needed: finds(/\[\^/), tokens: gfmFootnote, tree: gfmFootnoteFromMarkdown() },
  {
    needed: finds(/~[^~]+~/),
    tokens: () => gfmStrikethrough({ singleTilde: false }),
    tree: gfmStrikethroughFromMarkdown(),
  },
  { needed: finds(/-[ \t]*\||\|[ \t]*-|:-|-:/), tokens: gfmTable, tree: gfmTableFromMarkdown() },
  { needed: finds(/\[[\sxX]\]/), tokens: gfmTaskListItem, tree: gfmTaskListItemFromMarkdown() },
  { needed: finds(MAY_HAVE_MARKERS), tokens: markerSyntax, tree: markerTree },
  { needed: finds(MAY_HAVE_INDENTED), tokens: indentedSyntax, tree: indentedTree },
  { needed: mayPassLimits, tokens: limitSyntax, tree: {} },
];

const AUTOLINKS: Syntax = {
  needed: finds(/www\.|https?:\/\/|@[\w-]/i),
  tokens: gfmAutolinkLiteral,
  tree: gfmAutolinkLiteralFromMarkdown(),
};

export function parsePiece(text: string, { shortcuts, indentedCode }: ParseOptions): RootContent[] {
  if (!shortcuts) return parseWith([AUTOLINKS, ...SYNTAXES], text, indentedCode);
  return parseAroundCode(text, (rest) => parseSparingly(rest, indentedCode));
}

/** Each extension slows every line that the parser reads, so a text gets only those that it can need. */
function parseSparingly(text: string, indentedCode: boolean): RootContent[] {
  const syntaxes = SYNTAXES.filter(({ needed }) => needed(text));
  // Autolinks cost the most, and most addresses stand in code or in links. Only the tree can tell.
  const nodes = parseWith(syntaxes, text, indentedCode);
  return hasBareAddress(nodes) ? parseWith([AUTOLINKS, ...syntaxes], text, indentedCode) : nodes;
}

function parseWith(syntaxes: readonly Syntax[], text: string, indentedCode: boolean): RootContent[] {
  const tokens = syntaxes.map((syntax) => syntax.tokens(text));
  return unified()
    .use(remarkParse)
    .data("micromarkExtensions", indentedCode ? tokens : [...tokens, { disable: { null: ["codeIndented"] } }])
    .data(
      "fromMarkdownExtensions",
      syntaxes.map(({ tree }) => tree),
    )
    .parse(text).children;
}

function hasBareAddress(nodes: readonly RootContent[]): boolean {
  return nodes.some((node) =>
    node.type === "text"
      ? AUTOLINKS.needed(node.value)
      : "children" in node && node.type !== "link" && hasBareAddress(node.children),
  );
}
