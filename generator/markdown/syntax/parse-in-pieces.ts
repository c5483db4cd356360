import type { RootContent } from "mdast";
import { normalizeIdentifier } from "micromark-util-normalize-identifier";
import { LimitError } from "../limits.ts";
import { walk } from "../nodes.ts";
import { type ParseOptions, parsePiece } from "./parse-piece.ts";

const PIECE_LENGTH = 4000;

/** After a blank line, a line that begins like this continues no list, quote, definition or indented block. */
const BOUNDARY = /\n\n(?=[#`\p{L}])|\n(?=#{1,6} )/gu;

interface Piece {
  readonly text: string;
  readonly linesBefore: number;
  readonly nodes: RootContent[];
}

/**
 * micromark copies all its events whenever a list or quote ends, so a long page would take quadratic time and a
 * great deal of memory. Pieces that end between top-level blocks give the same tree.
 */
export function parseInPieces(text: string, options: ParseOptions): RootContent[] {
  if (!options.shortcuts || text.length < PIECE_LENGTH * 2) return parsePiece(text, options);
  const pieces: Piece[] = [];
  for (let start = 0, linesBefore = 0; start < text.length; ) {
    const piece = nextPiece(text, start, linesBefore, options);
    pieces.push(piece);
    start += piece.text.length;
    linesBefore += countLines(piece.text);
  }
  const labels = pieces.map(({ nodes }) => definedLabels(nodes));
  const everywhere = new Set(labels.flat());
  return pieces.flatMap((piece, index) => {
    const nodes = withOutsideLabels(piece, everywhere, new Set(labels[index]), options);
    walk(nodes, ({ position }) => {
      if (position) position.start.line += piece.linesBefore;
    });
    return nodes;
  });
}

function nextPiece(whole: string, start: number, linesBefore: number, options: ParseOptions): Piece {
  for (let length = PIECE_LENGTH; ; ) {
    const end = boundaryAfter(whole, start, length);
    const text = whole.slice(start, end);
    try {
      const nodes = parsePiece(text, options);
      if (end === whole.length || !isCutShort(text, nodes)) return { text, linesBefore, nodes };
    } catch (error) {
      throw error instanceof LimitError ? new LimitError(error.message, error.line + linesBefore) : error;
    }
    length = text.length * 2;
  }
}

/** Counting fences is only a guess that saves a second try: `isCutShort` decides. */
function boundaryAfter(whole: string, start: number, length: number): number {
  let fences = 0;
  let counted = start;
  BOUNDARY.lastIndex = start + length;
  for (let match = BOUNDARY.exec(whole); match; match = BOUNDARY.exec(whole)) {
    const end = match.index + match[0].length;
    fences += whole.slice(counted, end).match(/^ *```/gm)?.length ?? 0;
    counted = end;
    if (fences % 2 === 0 || end > start + length * 4) return end;
  }
  return whole.length;
}

/** Only fenced code, some HTML and some markers go on past a boundary. */
function isCutShort(text: string, nodes: readonly RootContent[]): boolean {
  const last = nodes.at(-1);
  const isOpenEnded = last?.type === "code" || last?.type === "html" || last?.type === "marker";
  if (isOpenEnded && last.position?.end.offset === text.length) return true;
  if (last?.type === "html" && !text.endsWith("\n\n")) return true;
  const isOpenAtEnd = (opening: RegExp, closing: string): boolean =>
    opening.test(text.slice(text.lastIndexOf(closing) + 1));
  return isOpenAtEnd(/^ *\{\{< *(?:highlight|code)/m, "{{< /") || isOpenAtEnd(/^ *\{\/\*/m, "*/}");
}

function definedLabels(nodes: readonly RootContent[]): string[] {
  const labels: string[] = [];
  walk(nodes, (node) => {
    if (node.type === "definition") labels.push(normalizeIdentifier(node.identifier));
    if (node.type === "footnoteDefinition") labels.push(`^${normalizeIdentifier(node.identifier)}`);
  });
  return labels;
}

/** `[text]` is a link only if its label is defined. A piece that uses another's is read again, after stand-ins. */
function withOutsideLabels(
  piece: Piece,
  all: Set<string>,
  own: Set<string>,
  options: ParseOptions,
): RootContent[] {
  if (all.size === own.size) return piece.nodes;
  const used = [...piece.text.matchAll(/\[((?:\\.|[^[\]\\]){1,999})\]/g)].map(([, label = ""]) =>
    normalizeIdentifier(label.replace(/\n[ >]*/g, " ")),
  );
  const outside = [...new Set(used)].filter((label) => all.has(label) && !own.has(label));
  if (outside.length === 0) return piece.nodes;
  const standIns = `${outside.map((label) => `[${label}]: x\n\n`).join("")}***\n\n`;
  const nodes = parsePiece(standIns + piece.text, options).slice(outside.length + 1);
  const added = countLines(standIns);
  walk(nodes, ({ position }) => {
    if (position) position.start.line -= added;
  });
  return nodes;
}

function countLines(text: string): number {
  return text.split("\n").length - 1;
}
