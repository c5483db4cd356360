import type { RootContent } from "mdast";
import type { Mark, PlacedMark } from "../dialects/marks.ts";
import { wordsOf } from "../plain-text.ts";
import { linkTo } from "../references.ts";
import type { Source } from "../source.ts";
import { isAllowedTag, OPAQUE_TAGS, VOID_TAGS } from "./allowed-html.ts";
import { cleanTag, leaveOut } from "./clean-tag.ts";

const NEEDS_NO_CLOSER = /^(?:br|hr|wbr|p|li|dd|dt|td|th|tr)$/;

/** A word in angle brackets that nothing closes is prose, as in `vector<int>` or `<your name>`. */
export function isPlaceholder(mark: Mark, content: unknown): boolean {
  if (mark.syntax !== "tag" || mark.edge !== "open" || content) return false;
  return Object.keys(mark.attributes).length === 0 && !NEEDS_NO_CLOSER.test(mark.name);
}

export function readInlineTag(
  mark: PlacedMark,
  children: RootContent[] | undefined,
  source: Source,
): RootContent[] {
  if (!isAllowedTag(mark.name)) {
    return [...leaveOut(mark, source), ...(OPAQUE_TAGS.has(mark.name) ? [] : (children ?? []))];
  }
  const isAnchor = mark.name === "a" && mark.attributes.href === undefined;
  const isComplete =
    children || mark.edge === "whole" || (mark.edge === "open" && (isAnchor || VOID_TAGS.has(mark.name)));
  if (mark.name === "a" && children && Object.keys(mark.attributes).join() === "href") {
    return linkTo(mark.attributes.href ?? "", children, mark.place, source);
  }
  const tag = cleanTag(mark, source, wordsOf(children ?? []));
  if (!isComplete) return [{ type: "rawHtml", parts: [tag] }];
  return [
    { type: "inlineElement", tag: isAnchor ? { ...tag, name: "span" } : tag, children: children ?? [] },
  ];
}
