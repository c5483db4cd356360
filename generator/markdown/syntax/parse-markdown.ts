import type { RootContent } from "mdast";
import { LimitError, MAX_DEPTH, TOO_DEEP } from "../limits.ts";
import { walk } from "../nodes.ts";
import { parseInPieces } from "./parse-in-pieces.ts";
import type { ParseOptions } from "./parse-piece.ts";

/** A Hugo shortcode as a link's destination, where CommonMark allows no spaces or angle brackets. */
const DESTINATION_SHORTCODE = /(?<=\]\(<?|\]: <?)\{\{[<%][^{}\n]*[>%]\}\}/g;
const MASKED = " <>";
const MASKS = "\uFDD2\uFDD3\uFDD4";

export function parseMarkdown(written: string, options: ParseOptions): RootContent[] {
  const text = written.includes("{{")
    ? written.replace(DESTINATION_SHORTCODE, (shortcode) => swap(shortcode, MASKED, MASKS))
    : written;
  let nodes = parseInPieces(text, options);
  checkDepth(nodes, 1);
  if (options.indentedCode && indentsComponents(nodes, text)) {
    nodes = parseInPieces(text, { ...options, indentedCode: false });
    checkDepth(nodes, 1);
  }
  if (text !== written) {
    walk(nodes, (node) => {
      if ("value" in node) node.value = swap(node.value, MASKS, MASKED);
      if ("url" in node) node.url = swap(node.url, MASKS, MASKED);
    });
  }
  return nodes;
}

function swap(text: string, from: string, to: string): string {
  return [...from].reduce((result, character, index) => result.replaceAll(character, to.charAt(index)), text);
}

export function checkDepth(nodes: readonly RootContent[], depth: number): void {
  for (const node of nodes) {
    if (depth > MAX_DEPTH) throw new LimitError(TOO_DEEP, node.position?.start.line ?? 1);
    // A list and its items are one level.
    if ("children" in node) checkDepth(node.children, node.type === "list" ? depth : depth + 1);
  }
}

/** True if a component, shortcode or column outside code has its content on a line that is indented further. */
function indentsComponents(nodes: readonly RootContent[], text: string): boolean {
  let lines: string[] | undefined;
  let found = false;
  walk(nodes, (node) => {
    if (found || node.type !== "marker" || !node.position) return;
    const [opens, tag] =
      /^(?:<([A-Z][\w.]*)[\s\S]*[^/]>$|<([A-Z]\w*)>$|\{\{[<%] *tab|::: ?(?:row|column)\b)/.exec(node.value) ??
      [];
    if (!opens || (tag && !text.includes(`</${tag.slice(0, 2)}`))) return;
    lines ??= text.split("\n");
    const { line, column } = node.position.start;
    const after = line + node.value.split("\n").length - 1;
    found =
      (lines.slice(after, after + 3).find((next) => next.trim()) ?? "").search(/[^ ]|\t/) >= column ||
      /^\t/.test(lines[after] ?? "");
  });
  return found;
}
