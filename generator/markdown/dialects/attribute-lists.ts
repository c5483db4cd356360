import type { Heading, RootContent } from "mdast";
import { emptyAnchor } from "../html/clean-tag.ts";
import { type Branch, phrasing, trimmed } from "../nodes.ts";
import type { Source } from "../source.ts";

const ITEM = String.raw`(?:#[^\s{}]+|\.[a-zA-Z][\w-]*|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}"']+))`;
const LIST = String.raw`\{:? *${ITEM}(?: +${ITEM})* *\}`;
const AT_START = new RegExp(`^${LIST}`);
const AT_END = new RegExp(`${LIST}$`);
const ON_LAST_LINE = new RegExp(String.raw`(?:^|\n)${LIST}$|\{: *${ITEM}(?: +${ITEM})* *\}$`);
const IN_COMMENT = /^(?:\{\/\*|<!--) *#([^\s*]+?) *(?:\*\/\}|-->)$/;

/** `## Title {#id}`, with any other attributes, or with the id in a comment as Docusaurus has it. */
export function readHeadingAttributes(heading: Heading, source: Source): void {
  const end = heading.children.at(-1) as RootContent | undefined;
  const commented = (end?.type === "marker" || end?.type === "html") && IN_COMMENT.exec(end.value)?.[1];
  if (commented) heading.data = { writtenId: { value: commented, place: source.placeOf(heading) } };
  const last = heading.children.findLast((child) => child.type === "text" && child.value.trim());
  const list = last?.type === "text" && AT_END.exec(last.value.trimEnd());
  if (list) {
    last.value = last.value.slice(0, list.index);
    const value = idIn(list[0]);
    if (value) heading.data = { writtenId: { value, place: source.placeOf(heading) } };
    heading.children = phrasing(trimmed(heading.children));
  }
}

/** Attribute lists after a link, an image or a paragraph. An id is kept; the rest styled another site's theme. */
export function dropAttributeLists(parent: RootContent & Branch, source: Source): void {
  const { children } = parent;
  for (let index = children.length - 1; index >= 0; index--) {
    const node = children[index];
    if (node?.type !== "text" || !node.value.includes("{")) continue;
    const follows = index > 0 && children[index - 1]?.type !== "text";
    const isLast = parent.type === "paragraph" && index === children.length - 1;
    const list = (follows && AT_START.exec(node.value)) || (isLast && ON_LAST_LINE.exec(node.value));
    if (!list) continue;
    node.value = node.value.slice(0, list.index) + node.value.slice(list.index + list[0].length);
    const id = idIn(list[0]);
    if (id) (children as RootContent[]).splice(index, 0, emptyAnchor(id, source.placeOf(parent)));
  }
}

function idIn(list: string): string | undefined {
  return /[{: ](?:#|id=["']?)([^\s{}"']+)/.exec(list.replace(/(?<!\bid)="[^"]*"/g, ""))?.[1];
}
