import type { Definition, RootContent } from "mdast";
import type { Place } from "../diagnostics/diagnostic.ts";
import { respell } from "./dialects/respell.ts";
import { LimitError, MAX_DEPTH, TOO_DEEP } from "./limits.ts";
import { text as textNode, trimmed, walk } from "./nodes.ts";
import { readBlockNodes, readInlineNodes, type TreeSource } from "./read-tree.ts";
import type { Reading, Source } from "./source.ts";
import { parseMarkdown } from "./syntax/parse-markdown.ts";

/** Without any of these, a line is plain text. */
const INLINE_SYNTAX = /[\\`*_~[<&{@\n]|:\/\/|:::|www\./i;

/** The source from which a page's body and the Markdown in its front matter are read. */
export function pageSource(file: string, reading: Reading): Source {
  const start = { file, line: 1, column: 1 };
  return sourceOf(
    { reading, chain: [file], partials: new Map(), importedFiles: new Map(), depth: 0 },
    "",
    [],
    () => start,
    file,
  );
}

interface Outer extends Pick<Source, "reading" | "chain" | "partials" | "importedFiles"> {
  readonly depth: number;
}

function sourceOf(
  outer: Outer,
  text: string,
  nodes: RootContent[],
  placeOf: Source["placeOf"],
  file: string,
): TreeSource {
  const definitions = new Map<string, Definition>();
  if (text.includes("]:")) {
    walk(nodes, (node) => {
      if (node.type === "definition" && !definitions.has(node.identifier))
        definitions.set(node.identifier, node);
    });
  }
  const closedTags = new Set([...text.matchAll(/<\/([\w.:-]+)/g)].map(([, name = ""]) => name.toLowerCase()));
  const chain = outer.chain.at(-1) === file ? outer.chain : [...outer.chain, file];
  const inner = { ...outer, chain, depth: outer.depth + 1 };
  return {
    ...inner,
    file,
    definitions,
    closedTags,
    placeOf,
    readBlocks: (markdown, start) => readBlocks(markdown, start, inner),
    readInline: (markdown, place) => readInline(markdown, place, inner),
  };
}

function readBlocks(text: string, start: Place, outer: Outer): RootContent[] {
  const placeOf: Source["placeOf"] = ({ position }) => ({
    file: start.file,
    line: start.line + (position?.start.line ?? 1) - 1,
    column: (position?.start.column ?? 1) + (position?.start.line === 1 ? start.column - 1 : 0),
  });
  const first = parse(text, start, outer);
  const respelt = respell(text, first);
  const nodes = respelt === text ? first : parse(respelt, start, outer);
  return readBlockNodes(nodes, sourceOf(outer, text, nodes, placeOf, start.file));
}

function readInline(written: string, place: Place, outer: Outer): RootContent[] {
  const line = written.trim();
  if (!INLINE_SYNTAX.test(line)) return line ? [textNode(line)] : [];
  // The word in front keeps "1. Install" or "# of users" from being read as a block.
  const text = `x ${line.replaceAll("\n", " ")}`;
  const [block] = parse(text, place, outer);
  const [first, ...rest] = block?.type === "paragraph" ? block.children : [];
  const nodes = [textNode(first?.type === "text" ? first.value.slice(2) : ""), ...rest];
  return trimmed(
    readInlineNodes(
      nodes,
      sourceOf(outer, text, [], () => place, place.file),
    ),
  );
}

function parse(text: string, start: Place, { reading, depth }: Outer): RootContent[] {
  if (depth > MAX_DEPTH) throw new LimitError(TOO_DEEP, start.line);
  try {
    return parseMarkdown(text, { shortcuts: reading.shortcuts, indentedCode: !/\.mdx$/i.test(start.file) });
  } catch (error) {
    throw error instanceof LimitError ? new LimitError(error.message, start.line + error.line - 1) : error;
  }
}
