import { termsIn } from "../phrase-terms.ts";
import type { QueryPlan } from "../plan-query.ts";
import { saturate } from "../rank-pages.ts";
import type { Tokenizer } from "../tokenizer.ts";
import { cutPieces, type Piece } from "./cut-pieces.ts";

/** A section of a twin, without its heading, cut into pieces. It serves every query. */
export interface CutSection {
  readonly markdown: string;
  readonly pieces: readonly Piece[];
  /** How often each term stands in a piece or its context. They are counted when first needed. */
  termsOf(piece: Piece): TermCounts;
  /** Those of its heading, and those of the headings above it and the page's title. */
  readonly headingTerms: TermCounts;
  readonly outerTerms: TermCounts;
}

interface TermCounts {
  readonly counts: ReadonlyMap<string, number>;
  readonly words: number;
  /** Those outside links. */
  readonly ownWords: number;
}

/** A piece, and the chance that it holds the answer, on a scale that is the same for all pieces of one search. */
export interface WeighedPiece {
  readonly piece: Piece;
  readonly worth: number;
}

/** What a query's word counts for in each place around a piece, against 1 in the piece itself. */
const AROUND = { context: 0.5, heading: 0.7, outer: 0.5, section: 0.15 };
const PIECE = { k: 1, b: 0.5, usualWords: 30, sharpness: 2.5, fromPrevious: 0.2, fromNext: 0.15 };
/** The gain of a piece that begins a section, and the characters after which half of it is left. */
const OPENING = { gain: 1, half: 200 };
/** A piece with fewer words than this outside its links, such as a list headed "See also", is worth that much less. */
const FEW_WORDS = 8;

export function cutSection(markdown: string, headings: readonly string[], tokenize: Tokenizer): CutSection {
  const counted = new Map<Piece, TermCounts>();
  return {
    markdown,
    pieces: cutPieces(markdown),
    headingTerms: countTerms(headings.at(-1) ?? "", tokenize),
    outerTerms: countTerms(headings.slice(0, -1).join("\n"), tokenize),
    termsOf(piece) {
      const terms = counted.get(piece) ?? countTerms(markdown.slice(piece.start, piece.end), tokenize);
      counted.set(piece, terms);
      return terms;
    },
  };
}

function countTerms(markdown: string, tokenize: Tokenizer): TermCounts {
  const counts = new Map<string, number>();
  const { words } = tokenize(markdown.replace(/\]\([^\s()]*\)|\\/g, "").normalize("NFC"));
  for (const word of words) for (const term of word.terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  const inLinks = [...markdown.matchAll(/\[([^[\]]{1,200})\]\(/g)].map(([, text]) => text).join(" ");
  return {
    counts,
    words: words.length,
    ownWords: Math.max(0, words.length - tokenize(inLinks).words.length),
  };
}

function frequencyOf(term: string, counts: TermCounts["counts"]): number {
  if (!term.includes(" ")) return counts.get(term) ?? 0;
  return Math.min(...termsIn(term).map((word) => counts.get(word) ?? 0));
}

/** BM25 once more, in which a piece also has a share of the words around it. */
export function weighPieces(section: CutSection, pieces: readonly Piece[], plan: QueryPlan): WeighedPiece[] {
  const { concepts } = plan;
  const frequencies = ({ counts }: TermCounts): number[] =>
    concepts.map(({ terms }) => {
      let most = 0;
      for (const [term, factor] of terms) most = Math.max(most, factor * frequencyOf(term, counts));
      return most;
    });
  const own = pieces.map((piece) => frequencies(section.termsOf(piece)));
  const [heading, outer] = [frequencies(section.headingTerms), frequencies(section.outerTerms)];
  const around = concepts.map(
    (_, at) =>
      AROUND.heading * Math.min(1, heading[at] ?? 0) +
      AROUND.outer * Math.min(1, outer[at] ?? 0) +
      AROUND.section * own.reduce((most, each) => Math.max(most, Math.min(1, each[at] ?? 0)), 0),
  );

  const scores = pieces.map((piece, position) => {
    const context = piece.context && frequencies(section.termsOf(piece.context));
    const length = 1 - PIECE.b + (PIECE.b * section.termsOf(piece).words) / PIECE.usualWords;
    let score = 0;
    for (const [at, { weight }] of concepts.entries()) {
      const inPiece = (own[position]?.[at] ?? 0) / length;
      const strength = inPiece + (around[at] ?? 0) + AROUND.context * Math.min(1, context?.[at] ?? 0);
      score += weight * saturate(strength, PIECE.k);
    }
    return (score / plan.weight) ** PIECE.sharpness;
  });
  const first = section.pieces[0]?.start ?? 0;
  // An answer often follows the sentence that names its subject, and a section often begins with its answer.
  return pieces.map((piece, at) => {
    const own = (scores[at] as number) * (1 + OPENING.gain * 0.5 ** ((piece.start - first) / OPENING.half));
    const beside = PIECE.fromPrevious * (scores[at - 1] ?? 0) + PIECE.fromNext * (scores[at + 1] ?? 0);
    return { piece, worth: (own + beside) * Math.min(1, section.termsOf(piece).ownWords / FEW_WORDS) };
  });
}
