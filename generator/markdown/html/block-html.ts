import type { Heading, RootContent } from "mdast";
import type { Place } from "../../diagnostics/diagnostic.ts";
import { componentFor } from "../dialects/components.ts";
import { dedented } from "../dialects/excerpts.ts";
import { expandInclude, readInclude } from "../dialects/includes.ts";
import { decodeEntities, type PlacedMark, readTag, TAG_ATTRIBUTES } from "../dialects/marks.ts";
import type { Item } from "../dialects/nest-marks.ts";
import { paragraph, phrasing, type Tag } from "../nodes.ts";
import type { Source } from "../source.ts";
import { isAllowedTag, isBlockTag, OPAQUE_TAGS, STAND_INS, VOID_TAGS } from "./allowed-html.ts";
import { cleanTag, leaveOut } from "./clean-tag.ts";
import { isPlaceholder } from "./inline-html.ts";

const TOKEN = new RegExp(
  String.raw`<!--[^]*?(?:-->|$)|<[!?][^<>]*>|</?[a-z][\w.:-]*${TAG_ATTRIBUTES}\s*/?>|\{\{[<%][^{}]*[>%]\}\}`,
  "gi",
);

/** Emphasis, code, a link, or a line that opens a heading or a list item. */
const MARKDOWN = /\*\S|`|\]\(|(?<![\w"/=-])_[^\s_]|\b__\w|^[ \t]*(?:#+|[-*]|\d+\.) /m;

/**
 * Divides a block of HTML into what the rest of the pipeline knows (headings, components, includes) and runs of
 * allowed tags and text.
 */
export function readHtmlBlock(html: string, start: Place, source: Source): Item[] {
  const items: Item[] = [];
  const placeAt = placesIn(html, start);
  let parts: (Tag | string)[] = [];
  let end = 0;
  let runStart = start;
  const add = (added: readonly Item[]): void => {
    for (const item of [...runOf(parts, runStart, source), ...added]) items.push(item);
    parts = [];
    runStart = placeAt(end + Math.max(0, html.slice(end).search(/\S/)));
  };
  /** The content of the element that was just opened. Reading goes on after it. */
  const takeContent = (name: string): string => {
    const closer = new RegExp(`</${name}\\s*>|$`, "gi");
    closer.lastIndex = end;
    const content = html.slice(end, closer.exec(html)?.index);
    end = closer.lastIndex;
    return content;
  };
  /** Text up to the next block's tag is read as Markdown, if it has any. */
  const takeMarkdown = (): void => {
    const content = html.slice(end, nextBlockTag(html, end));
    if (!MARKDOWN.test(content)) return;
    const place = placeAt(end + content.search(/\S/));
    end += content.length;
    add(source.readBlocks(dedented(content).trim(), place));
  };
  // MkDocs reads Markdown inside a tag that asks for it, and MDX inside any.
  let holdsMarkdown = /\.mdx$/i.test(source.file);

  for (let token = nextToken(html, end); token; token = nextToken(html, end)) {
    parts.push(html.slice(end, token.index));
    end = token.index + token[0].length;
    const place = placeAt(token.index);
    const mark = { ...readTag(token[0]), place };
    const isClosed = source.closedTags.has(mark.name);
    const include = readInclude(token[0]);
    if (include) add(expandInclude(include, place, source));
    else if (token[0].startsWith("{")) add(source.readBlocks(token[0], place));
    else if (!mark.name) continue;
    else if (/^(?:h[1-6]|summary)$/.test(mark.name) && mark.edge === "open" && isClosed) {
      add([lineOf(mark, source.readInline(takeContent(mark.name), place))]);
    } else if (componentFor(mark) || source.partials.has(mark.name)) add([mark]);
    else if (isAllowedTag(mark.name)) {
      parts.push(...tagsOf(mark, source));
      holdsMarkdown ||=
        mark.words.includes("markdown") || /^(?:1|block|span)$/.test(mark.attributes.markdown ?? "");
      if (holdsMarkdown && isBlockTag(mark.name) && (mark.name !== "pre" || mark.edge === "close"))
        takeMarkdown();
    } else if (isPlaceholder(mark, isClosed) && !OPAQUE_TAGS.has(mark.name)) parts.push(token[0]);
    else {
      if (OPAQUE_TAGS.has(mark.name) && mark.edge === "open") takeContent(mark.name);
      const link = leaveOut(mark, source);
      if (link.length > 0) add([paragraph(link)]);
    }
  }
  parts.push(html.slice(end));
  add([]);
  return items;
}

function nextToken(html: string, from: number): RegExpExecArray | null {
  TOKEN.lastIndex = from;
  return TOKEN.exec(html);
}

function nextBlockTag(html: string, from: number): number {
  for (let token = nextToken(html, from); token; token = nextToken(html, token.index + token[0].length)) {
    const mark = readTag(token[0]);
    if (isBlockTag(STAND_INS.get(mark.name) ?? mark.name) || componentFor(mark)?.isBlock) return token.index;
  }
  return html.length;
}

function tagsOf(mark: PlacedMark, source: Source): Tag[] {
  const tag = cleanTag(mark, source);
  // JSX and XHTML close any element with a slash, which HTML ignores.
  const isShort = mark.edge === "whole" && !VOID_TAGS.has(tag.name);
  return isShort ? [tag, { name: tag.name, closes: true, attributes: {} }] : [tag];
}

function lineOf({ name, attributes, place }: PlacedMark, content: RootContent[]): RootContent {
  if (name === "summary") return paragraph(content, "summary");
  const writtenId = attributes.id ? { value: attributes.id, place } : undefined;
  const depth = Number(name[1]) as Heading["depth"];
  return { type: "heading", depth, children: phrasing(content), data: { writtenId } };
}

/** Text that has no tags left around it is Markdown, as the tools with components read it. */
function runOf(parts: readonly (Tag | string)[], place: Place, source: Source): RootContent[] {
  if (parts.some((part) => typeof part !== "string")) {
    return [
      {
        type: "rawHtml",
        parts: parts.map((part) => (typeof part === "string" ? decodeEntities(part) : part)),
      },
    ];
  }
  const markdown = parts.join("").trim();
  return markdown ? source.readBlocks(markdown.replace(/^([ \t>]*)<(?=[^\s\d])/gm, "$1&lt;"), place) : [];
}

/** Places for offsets that only ever grow. */
function placesIn(html: string, start: Place): (offset: number) => Place {
  let line = start.line;
  let lineStart = 0;
  let lineEnd = html.indexOf("\n");
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = html.indexOf("\n", lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    return { file: start.file, line, column: start.column + offset - lineStart };
  };
}
