import type { Root } from "mdast";
import type { Processor } from "unified";
import { VFile } from "vfile";
import { parserOf } from "./add-syntax.ts";
import { type ParsePiece, parseInPieces } from "./parse-in-pieces.ts";

/** Up to this length, a page's time and memory still follow its size. */
const LONGEST_WHOLE = 64_000;

export function remarkLongPages(this: Processor, longestWhole: number = LONGEST_WHOLE): undefined {
  const parse = parserOf(this);
  this.parser = (text, file) => {
    if (text.length <= longestWhole) return parse(text, file);
    const parsePiece: ParsePiece = (start, end, labels) => {
      const data = { ...file.data, outsideLabels: [...(file.data.outsideLabels ?? []), ...labels] };
      return parse(text.slice(start, end), new VFile({ value: text.slice(start), data })) as Root;
    };
    return parseInPieces(text, parsePiece, longestWhole / 4);
  };
}
