import type { Extension as TreeExtension } from "mdast-util-from-markdown";
import type { Code, Construct, Extension } from "micromark-util-types";
import type { Processor } from "unified";
import type { VFile } from "vfile";

declare module "vfile" {
  interface DataMap {
    /** MDX has no indented code, and has expressions in braces. */
    isMdx: boolean;
    hasIndentedCode: boolean;
    /** The labels of links, and of footnotes after a `^`, that are defined outside the text. */
    outsideLabels: readonly string[];
  }
}

/**
 * Registers a micromark extension as any remark plugin does, but makes it anew for each text, so that it can look ahead.
 * The file's value begins like `text`, and goes on past it where a long page is parsed in pieces.
 */
export function addSyntax(
  processor: Processor,
  tokens: (text: string, file: VFile) => Extension,
  tree?: TreeExtension,
): void {
  const data = processor.data();
  data.micromarkExtensions ??= [];
  data.fromMarkdownExtensions ??= [];
  const extensions = data.micromarkExtensions;
  const slot = extensions.push({}) - 1;
  if (tree) data.fromMarkdownExtensions.push(tree);

  const parse = parserOf(processor);
  processor.parser = (text, file) => {
    extensions[slot] = tokens(text, file);
    return parse(text, file);
  };
}

export function parserOf({ parser }: Processor): NonNullable<Processor["parser"]> {
  if (!parser) throw new Error("A syntax must come after remark-parse.");
  return parser;
}

export function onCharacters(characters: string, construct: Construct): Record<number, Construct> {
  return Object.fromEntries([...characters].map((character) => [character.charCodeAt(0), construct]));
}

/** micromark follows a tab with one of these for each further column. */
export const VIRTUAL_SPACE = -1;

export function isLineEnding(code: Code): boolean {
  return code !== null && code < -2;
}
