import type { Element, ElementContent, Parents } from "hast";
import { dimensionsHole, referenceOf, wordHole } from "../holes.ts";
import { LimitError, MAX_DEPTH, TOO_DEEP } from "../limits.ts";
import { unsafeScheme } from "../urls.ts";
import { element } from "./html-handlers.ts";

/** Gives tables, images and code their final form, whether Markdown or raw HTML made them. Lists the ids in order. */
export function finishHtml(root: Parents, trusted: readonly string[]): string[] {
  const ids: string[] = [];
  const visit = (parent: Parents, depth: number): void => {
    // A level of Markdown is up to three of HTML.
    if (depth > MAX_DEPTH * 3) throw new LimitError(TOO_DEEP, 1);
    for (const [index, child] of parent.children.entries()) {
      if (child.type !== "element") continue;
      if (typeof child.properties.id === "string") ids.push(child.properties.id);
      visit(child, depth + 1);
      parent.children[index] = finish(child, parent, trusted);
    }
  };
  visit(root, 0);
  return ids;
}

function finish(node: Element, parent: Parents, trusted: readonly string[]): Element {
  const { properties } = node;
  const html = trusted[Number(properties.dataTrusted)];
  if (html !== undefined) {
    // A wide formula scrolls, which a keyboard must be able to do too.
    const tabIndex = String(properties.className).includes("math-display") ? 0 : undefined;
    return element(node.tagName, { className: properties.className, tabIndex }, [
      { type: "raw", value: html },
    ]);
  }
  // A plugin may have set these from a page's text.
  if (unsafeScheme(String(properties.href), "link")) properties.href = undefined;
  if (unsafeScheme(String(properties.src), "image")) properties.src = undefined;
  switch (node.tagName) {
    case "table":
      return element("div", { className: ["table-scroll"], tabIndex: 0 }, [node]);
    case "th":
    case "td": {
      const { align, ...rest } = properties;
      // A header without words names nothing for a screen reader.
      const tagName = node.children.length === 0 ? "td" : node.tagName;
      return element(tagName, align ? { ...rest, className: [`align-${align}`] } : rest, node.children);
    }
    case "code":
      if (/^--?\w\S{0,28}$/.test(textIn(node.children))) properties.className ??= ["flag"];
      break;
    case "pre":
      properties.tabIndex = 0;
      break;
    case "input":
      properties.ariaLabel =
        textIn(parent.children as ElementContent[])
          .trim()
          .split("\n")[0] || wordHole("task");
      break;
    case "img": {
      properties.alt ??= "";
      properties.loading = "lazy";
      const reference = referenceOf(String(properties.src));
      if (reference !== undefined && !properties.width && !properties.height)
        properties.width = dimensionsHole(reference);
    }
  }
  return node;
}

function textIn(nodes: readonly ElementContent[]): string {
  return nodes
    .map((node) => (node.type === "text" ? node.value : node.type === "element" ? textIn(node.children) : ""))
    .join("");
}
