import type { Construct, Extension, TokenizeContext } from "micromark-util-types";

export const MAX_DEPTH = 100;
export const MAX_INLINE_MARKS = 4000;
export const MAX_INCLUDE_DEPTH = 10;
export const MAX_INCLUDES = 2000;
export const MAX_INCLUDED_LENGTH = 10_000_000;

export const TOO_DEEP = `The page nests more than ${MAX_DEPTH} levels deep. Flatten its lists, quotes or tags.`;

/** Ends the reading of a page, from however deep. */
export class LimitError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** No list or quote within the depth limit begins further right than this. */
const LAST_COLUMN = MAX_DEPTH * 4;

/** Shorter blocks cannot take long, whatever they hold. */
const LONG_BLOCK = 1000;

export function mayPassLimits(text: string): boolean {
  return (
    text.split("\n\n").some((block) => block.length > LONG_BLOCK) || text.includes(" ".repeat(MAX_DEPTH))
  );
}

/**
 * micromark's time grows with the square of a paragraph's delimiters, and faster with nesting. These constructs match
 * nothing: they watch what the parser meets outside code, and throw before the costly part begins.
 */
export function limitSyntax(): Extension {
  const counts = new WeakMap<TokenizeContext, number>();
  const inline: Construct = {
    tokenize(_effects, _ok, nok) {
      const count = (counts.get(this) ?? 0) + 1;
      counts.set(this, count);
      if (count <= MAX_INLINE_MARKS) return nok;
      const message = `A paragraph has more than ${MAX_INLINE_MARKS} of the characters * _ ~ [ ] < and \`. Divide it with blank lines, or fence it as code.`;
      throw new LimitError(message, this.now().line);
    },
  };
  const container: Construct = {
    tokenize(_effects, _ok, nok) {
      const { line, column } = this.now();
      if (column > LAST_COLUMN) throw new LimitError(TOO_DEEP, line);
      return nok;
    },
  };
  // Without `previous`, the parser would stop inside a run of backticks too, and try to open code there.
  const backtick: Construct = { ...inline, previous: (code) => code !== "`".charCodeAt(0) };
  return {
    text: { ...onCharacters("*_~[]<", inline), ...onCharacters("`", backtick) },
    document: onCharacters(">*+-:0123456789", container),
  };
}

export function onCharacters(characters: string, construct: Construct): Record<number, Construct> {
  return Object.fromEntries([...characters].map((character) => [character.charCodeAt(0), construct]));
}
