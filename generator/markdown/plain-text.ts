import type { RootContent } from "mdast";
import { isBlockTag } from "./html/allowed-html.ts";
import { walk } from "./nodes.ts";

const INLINE_PARENTS = new Set(["emphasis", "strong", "delete", "link", "inlineElement"]);

/** Prose with one block a line. Code blocks are left out, but not their titles. */
export function proseOf(nodes: readonly RootContent[]): string {
  return gather(nodes, true).split("\n").map(oneLine).filter(Boolean).join("\n");
}

/** The words of a heading, link or paragraph as it reads: without images and badges. */
export function wordsOf(nodes: readonly RootContent[]): string {
  return oneLine(untrimmedWordsOf(nodes));
}

export function untrimmedWordsOf(nodes: readonly RootContent[]): string {
  return gather(nodes, false);
}

export function codeOf(nodes: readonly RootContent[]): string {
  const blocks: string[] = [];
  walk(nodes, (node) => {
    if (node.type === "code") blocks.push(node.value);
  });
  return blocks.join("\n");
}

function oneLine(text: string): string {
  return text.replace(/[ \t\n]{2,}|[\t\n]/g, " ").trim();
}

function gather(nodes: readonly RootContent[], withAsides: boolean): string {
  let all = "";
  for (const node of nodes) all += gatherOne(node, withAsides);
  return all;
}

function gatherOne(node: RootContent, withAsides: boolean): string {
  switch (node.type) {
    case "text":
    case "inlineCode":
      return node.value.replaceAll("\n", " ");
    case "break":
      return " ";
    case "image":
      return withAsides ? ` ${node.alt ?? ""} ` : "";
    case "badge":
      return withAsides ? ` ${gather(node.children, true)} ` : "";
    case "code":
      return `${node.data?.title ?? ""}\n`;
    case "tableCell":
      return `${gather(node.children, withAsides)} `;
    case "rawHtml":
      return node.parts
        .map((part) => {
          if (typeof part === "string") return part.replaceAll("\n", " ");
          if (part.name === "img" && withAsides) return ` ${part.attributes.alt ?? ""} `;
          return isBlockTag(part.name) || part.name === "br" ? "\n" : "";
        })
        .join("");
  }
  if (!("children" in node)) return "";
  if (node.type === "inlineElement" && (node.tag.name === "br" || isBlockTag(node.tag.name))) {
    return ` ${gather(node.children, withAsides)} `;
  }
  const inner = gather(node.children, withAsides);
  return INLINE_PARENTS.has(node.type) ? inner : `\n${inner}\n`;
}
