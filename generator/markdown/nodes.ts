import type { Literal, Node, Paragraph, PhrasingContent, RootContent, Text } from "mdast";
import type { Place } from "../diagnostics/diagnostic.ts";

/* The few constructs that every dialect is mapped onto, as additions to mdast. */

export type CalloutKind = "note" | "tip" | "important" | "warning" | "danger";

export interface Branch {
  children: RootContent[];
}

/** A block whose first child is its title. Without a title, that paragraph is empty. */
export interface Titled extends Node {
  type: "callout" | "collapsible" | "tab";
  kind?: CalloutKind;
  open?: boolean;
  children: [Paragraph, ...RootContent[]];
}

export interface Group extends Node, Branch {
  type: "tabs" | "definitionList" | "definitionTerm" | "definitionText" | "badge" | "hero";
  /** Only a term has one. */
  id?: string;
}

/** An id that the writer gave. It is cleared if the page has it already. */
export interface WrittenId {
  value: string;
  readonly place: Place;
}

/** A tag of raw HTML that has passed the allow-list. */
export interface Tag {
  readonly name: string;
  readonly closes: boolean;
  readonly attributes: Readonly<Record<string, string>>;
  readonly id?: WrittenId;
}

/** Tags, which need not balance, and decoded text. */
export interface RawHtml extends Node {
  type: "rawHtml";
  parts: (Tag | string)[];
}

/** A pair of tags within one paragraph, or a tag that takes no content. */
export interface InlineElement extends Node, Branch {
  type: "inlineElement";
  tag: Tag;
}

/** Another tool's syntax as it was written. None is left once a file has been read. */
export interface Marker extends Literal {
  type: "marker";
}

/** A line such as `!!! note` and the blocks indented under it. None is left once a file has been read. */
export interface Indented extends Node, Branch {
  type: "indented";
  opener: string;
}

export interface MoreRelated extends Node {
  type: "moreRelated";
}

export type LineMark = "marked" | "added" | "removed";

declare module "mdast" {
  interface RootContentMap {
    titled: Titled;
    group: Group;
    rawHtml: RawHtml;
    inlineElement: InlineElement;
    marker: Marker;
    indented: Indented;
    moreRelated: MoreRelated;
  }
  interface Data {
    className?: string;
  }
  interface HeadingData {
    place?: Place;
    writtenId?: WrittenId;
    id?: string;
    aliases?: string[];
  }
  interface CodeData {
    title?: string;
    /** By line, from 0. */
    marks?: ReadonlyMap<number, LineMark>;
  }
}

/** Visits in document order. It does less than unist-util-visit, in a fraction of the time. */
export function walk(nodes: readonly RootContent[], visit: (node: RootContent) => void): void {
  for (const node of nodes) {
    visit(node);
    if ("children" in node) walk(node.children, visit);
  }
}

export function text(value: string): Text {
  return { type: "text", value };
}

/** mdast's own unions do not know the additions above. */
export function phrasing(nodes: readonly RootContent[]): PhrasingContent[] {
  return nodes as PhrasingContent[];
}

export function paragraph(children: readonly RootContent[], className?: string): Paragraph {
  return { type: "paragraph", children: phrasing(children), data: { className } };
}

export function strong(children: readonly RootContent[]): PhrasingContent {
  return { type: "strong", children: phrasing(children) };
}

/** Without the white space and line breaks at either end. */
export function trimmed(nodes: readonly RootContent[]): RootContent[] {
  const shows = (node: RootContent): boolean =>
    node.type === "text" ? /\S/.test(node.value) : node.type !== "break";
  const kept = nodes.slice(Math.max(0, nodes.findIndex(shows)), nodes.findLastIndex(shows) + 1);
  const first = kept[0];
  if (first?.type === "text") kept[0] = text(first.value.trimStart());
  const last = kept.at(-1);
  if (last?.type === "text") kept[kept.length - 1] = text(last.value.trimEnd());
  return kept;
}

/** Divides a paragraph's content at the first match in its own text, which belongs to neither side. */
export function splitAt(
  nodes: readonly RootContent[],
  gap: RegExp,
): [RootContent[], RootContent[]] | undefined {
  for (const [index, node] of nodes.entries()) {
    if (node.type === "break" && gap.test("\n")) return [nodes.slice(0, index), nodes.slice(index + 1)];
    const match = node.type === "text" && gap.exec(node.value);
    if (!match) continue;
    const before = text(node.value.slice(0, match.index));
    const after = text(node.value.slice(match.index + match[0].length));
    return [trimmed([...nodes.slice(0, index), before]), trimmed([after, ...nodes.slice(index + 1)])];
  }
  return undefined;
}
