import type { Definition, Paragraph, RootContent, Table } from "mdast";
import { dropAttributeLists, readHeadingAttributes } from "./dialects/attribute-lists.ts";
import { buildBlock, buildInline } from "./dialects/build-mark.ts";
import { readAlert } from "./dialects/callouts.ts";
import { readCode } from "./dialects/code-fences.ts";
import { componentFor } from "./dialects/components.ts";
import { expandSnippetsIn } from "./dialects/includes.ts";
import { groupDefinitions, readIndented } from "./dialects/indented-blocks.ts";
import { type Item, nestMarks } from "./dialects/nest-marks.ts";
import { readBlockMarker, readInlineMarker } from "./dialects/read-marker.ts";
import { fillExpressions, unescapeShortcodes } from "./dialects/script-values.ts";
import { fillLearnTabs, groupTabs, readLearnTab, tab } from "./dialects/tabs.ts";
import { type Branch, paragraph, phrasing, text, trimmed } from "./nodes.ts";
import { imageOf, linkTo } from "./references.ts";
import type { Source } from "./source.ts";

export interface TreeSource extends Source {
  readonly definitions: ReadonlyMap<string, Definition>;
}

/** Turns micromark's blocks into the constructs of nodes.ts, with clean HTML and holes for URLs. */
export function readBlockNodes(nodes: readonly RootContent[], source: TreeSource): RootContent[] {
  const learnTabs = new Set<RootContent>();
  const items = nodes.flatMap((node) => {
    const label = node.type === "heading" && readLearnTab(node);
    if (!label) return [...takeStrayClosers(node)].flatMap((each) => readBlock(each, source));
    const empty = tab(readInlineNodes(label, source), []);
    learnTabs.add(empty);
    return empty;
  });
  const blocks = nestMarks(items, (mark, children) =>
    buildBlock(mark, children && groupDefinitions(children), source),
  );
  return groupTabs(groupDefinitions(learnTabs.size > 0 ? fillLearnTabs(blocks, learnTabs) : blocks));
}

/** A formatter indents the `:::` that follows a list, which puts it inside the last item. */
function takeStrayClosers(node: RootContent): RootContent[] {
  const item = node.type === "list" ? node.children.at(-1) : undefined;
  if (!item) return [node];
  const blocks: RootContent[] = item.children;
  const last = blocks.pop();
  if (last) blocks.push(...takeStrayClosers(last));
  const markers = blocks.filter((block) => block.type === "marker");
  const isStray =
    markers.length === 1 && markers[0] === blocks.at(-1) && /^(?::+|<\/\w+>)$/.test(markers[0]?.value ?? "");
  return isStray ? [node, ...blocks.splice(-1)] : [node];
}

function readBlock(node: RootContent, source: TreeSource): Item[] {
  switch (node.type) {
    case "definition":
      return [];
    case "paragraph":
      return readParagraph(node, source);
    case "code": {
      const info = `${node.lang ?? ""} ${node.meta ?? ""}`.trim();
      return [readCode(info, expandSnippetsIn(unescapeShortcodes(node.value), source.placeOf(node), source))];
    }
    case "html":
    case "marker":
      return readBlockMarker(node.value.trim(), source.placeOf(node), source);
    case "heading":
      readHeadingAttributes(node, source);
      node.data = { ...node.data, place: source.placeOf(node) };
      node.children = phrasing(readInlineNodes(node.children, source));
      return [node];
    case "table":
      joinExtraCells(node);
      for (const cell of node.children.flatMap((row) => row.children)) {
        dropAttributeLists(cell, source);
        cell.children = phrasing(readInlineNodes(cell.children, source));
      }
      return [node];
  }
  if ("children" in node) (node as Branch).children = readBlockNodes(node.children, source);
  if (node.type === "blockquote") return readAlert(node, source);
  return [node.type === "indented" ? readIndented(node, source) : node];
}

/** HTML would drop the cells beyond the header's, so they join the last one. */
function joinExtraCells({ children: rows }: Table): void {
  for (const { children: cells } of rows) {
    for (const { children } of cells.splice(rows[0]?.children.length ?? 0)) {
      if (children.length > 0) cells.at(-1)?.children.push(text(" | "), ...children);
    }
  }
}

/** `<Note>Text</Note>` on one line is a paragraph to CommonMark, and a block to its writer. */
function readParagraph(node: Paragraph, source: TreeSource): Item[] {
  dropAttributeLists(node, source);
  const items = inlineItems(node.children, source);
  const isBlockMark = (item: Item | undefined): boolean =>
    item?.type === "mark" && componentFor(item)?.isBlock === true;
  const last = items.at(-1);
  const divides =
    isBlockMark(items[0]) || (isBlockMark(last) && last?.type === "mark" && last.edge === "close");

  const blocks: Item[] = [];
  let line: Item[] = [];
  const endLine = (): void => {
    const content = trimmed(nestInline(line, source));
    if (content.length > 0) blocks.push(paragraph(content));
    line = [];
  };
  for (const item of items) {
    if (
      divides &&
      isBlockMark(item) &&
      item.type === "mark" &&
      source.closedTags.has(item.name) === (item.syntax === "tag")
    ) {
      endLine();
      blocks.push(item);
    } else line.push(item);
  }
  endLine();
  return blocks;
}

export function readInlineNodes(nodes: readonly RootContent[], source: TreeSource): RootContent[] {
  return nestInline(inlineItems(nodes, source), source);
}

function nestInline(items: readonly Item[], source: Source): RootContent[] {
  return nestMarks(items, (mark, children) => buildInline(mark, children, source));
}

function inlineItems(nodes: readonly RootContent[], source: TreeSource): Item[] {
  const items: Item[] = [];
  for (const node of nodes) {
    if (node.type === "text" || node.type === "inlineCode") {
      if (node.value.includes("{")) {
        node.value =
          node.type === "text"
            ? fillExpressions(node.value, source.reading.title)
            : unescapeShortcodes(node.value);
      }
      items.push(node);
    } else for (const item of readInlineNode(node, source)) items.push(item);
  }
  return items;
}

function readInlineNode(node: RootContent, source: TreeSource): Item[] {
  if (node.type === "html" || node.type === "marker")
    return readInlineMarker(node.value, source.placeOf(node), source);
  const children = "children" in node ? readInlineNodes(node.children, source) : [];
  const isReference = node.type === "linkReference" || node.type === "imageReference";
  const target = isReference ? source.definitions.get(node.identifier) : "url" in node ? node : undefined;
  if (!target) return ["children" in node ? Object.assign(node, { children }) : node];
  // A reference's URL is written, and so mended, at its definition.
  const place = source.placeOf(target);
  if ("alt" in node) return [imageOf({ ...target, alt: node.alt }, place, source)];
  return linkTo(target.url, children, place, source, target.title);
}
