import type { RootContent } from "mdast";
import { isAllowedTag } from "../html/allowed-html.ts";
import { isPlaceholder, readInlineTag } from "../html/inline-html.ts";
import { paragraph, strong, text } from "../nodes.ts";
import { reportUnknown, type Source } from "../source.ts";
import { componentFor, inlineContent } from "./components.ts";
import { expandInclude } from "./includes.ts";
import { type PlacedMark, subjectOf } from "./marks.ts";

/** What a mark and its content become among blocks. */
export function buildBlock(
  mark: PlacedMark,
  children: RootContent[] | undefined,
  source: Source,
): RootContent[] {
  if (mark.edge === "close") return [];
  const partial = source.partials.get(mark.name);
  if (partial) return expandInclude({ path: partial, base: "file" }, mark.place, source);
  const component = componentFor(mark);
  if (component && !isPlaceholder(mark, children)) return component.build(mark, children ?? [], source);
  if (isPlaceholder(mark, children)) return [paragraph([text(mark.written)])];

  reportUnknown(source, mark.place, subjectOf(mark));
  const title = source.readInline(mark.title ?? mark.attributes.title ?? "", mark.place);
  // A version range says which readers the text is for.
  const range = mark.syntax === "learn" && (mark.attributes.range ?? mark.attributes.pivot);
  const label = range ? [text(`Applies to: ${range}`)] : title;
  return [...(label.length > 0 ? [paragraph([strong(label)])] : []), ...(children ?? [])];
}

/** What a mark and its content become within a line. */
export function buildInline(
  mark: PlacedMark,
  children: RootContent[] | undefined,
  source: Source,
): RootContent[] {
  if (isPlaceholder(mark, children)) return [text(mark.written)];
  const component = componentFor(mark);
  if (mark.syntax === "tag" && !component && !source.partials.has(mark.name))
    return readInlineTag(mark, children, source);
  if (mark.edge === "close") return [];
  if (component && !children && isAllowedTag(mark.name) && mark.syntax === "tag") return [];
  return flattened(buildBlock(mark, children && [paragraph(children)], source));
}

/** Blocks as the content of one line, for a table cell or a sentence. */
export function flattened(blocks: readonly RootContent[]): RootContent[] {
  return blocks.flatMap((block, index): RootContent[] => {
    const gap = index > 0 ? [text(" ")] : [];
    if (block.type === "code") return [...gap, { type: "inlineCode", value: block.value }];
    const isLine = block.type === "paragraph" || block.type === "heading" || block.type === "tableCell";
    if (isLine) return [...gap, ...(block.type === "tableCell" ? block.children : inlineContent(block))];
    return [...gap, ...("children" in block ? flattened(block.children) : [block])];
  });
}
