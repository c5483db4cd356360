import { bestFirst } from "../best-first.ts";
import type { Piece } from "./cut-pieces.ts";
import type { WeighedPiece } from "./weigh-pieces.ts";

export interface WeighedSection {
  readonly markdown: string;
  readonly pieces: readonly WeighedPiece[];
}

/** A long piece must be worth more to be chosen, though not in proportion, since it is likelier to hold an answer. */
const COST = { exponent: 0.5, least: 120, leastShare: 0.005 };
/** What stands between two passages of a section in a result. */
export const PASSAGE_GAP = "\n\n…\n\n";

/**
 * Chooses the pieces that give most for their length, until `budget` characters are spent. `frameOf` says what it
 * costs to show a section at all, beside those chosen so far. Gives each section's passages, best section first.
 */
export function packPassages<Section extends WeighedSection>(
  sections: readonly Section[],
  budget: number,
  frameOf: (section: Section, chosen: Iterable<Section>) => number,
): Map<Section, string[]> {
  const offers = bestFirst(
    sections.flatMap((section) =>
      section.pieces.map(({ piece, worth }) => {
        const score = worth / (piece.end - piece.start + COST.least) ** COST.exponent;
        return { section, piece, score };
      }),
    ),
  );
  const chosen = new Map<Section, Set<Piece>>();
  const said = new Set<string>();
  let room = budget;
  for (const { section, piece, score } of offers) {
    if (room < COST.least / 2 || score <= COST.leastShare * (offers[0]?.score ?? 0)) break;
    const shown = chosen.get(section) ?? new Set();
    const added: Piece[] = [];
    for (let next: Piece | undefined = piece; next && !shown.has(next); next = next.context) added.push(next);
    const cost = added.reduce((sum, { start, end }) => sum + end - start + PASSAGE_GAP.length, 0);
    if (cost > room) continue;
    const frame = chosen.has(section) ? 0 : frameOf(section, chosen.keys());
    const text = section.markdown.slice(piece.start, piece.end);
    if (cost + frame > room || said.has(text)) continue;
    room -= cost + frame;
    said.add(text);
    for (const each of added) shown.add(each);
    chosen.set(section, shown);
  }
  return new Map([...chosen].map(([section, pieces]) => [section, joinPieces(section.markdown, pieces)]));
}

/** Neighbours join as they stand in the twin. Across a gap, only a row or item joins, to stay with its header. */
function joinPieces(markdown: string, pieces: ReadonlySet<Piece>): string[] {
  const passages: string[] = [];
  let previous: Piece | undefined;
  for (const piece of [...pieces].sort((a, b) => a.start - b.start)) {
    const text = markdown.slice(piece.start, piece.end);
    const joint = previous && jointOf(previous, piece, markdown);
    if (joint === undefined) passages.push(text);
    else passages.push(passages.pop() + joint + text);
    previous = piece;
  }
  return passages.map((passage) => passage.trimEnd());
}

function jointOf(previous: Piece, piece: Piece, markdown: string): string | undefined {
  const between = markdown.slice(previous.end, piece.start);
  if (/^[\s>]*$/.test(between)) return between;
  for (let above: Piece | undefined = previous; above; above = above.context) {
    // The line breaks before it keep a row in its table, and a paragraph in its quotation.
    if (above === piece.context) return /\n(?:[ >]*\n)?$/.exec(between.slice(-40))?.[0] ?? "\n\n";
  }
  return undefined;
}
