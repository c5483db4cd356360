import { stem, type Word } from "./analyse-word.ts";
import type { LoadedIndex } from "./load-index.ts";
import { completions, corrections, splitInTwo } from "./spelling.ts";
import { isFiller } from "./stop-words.ts";
import type { OtherNames, ScaledTerm } from "./synonyms.ts";
import { isUnspaced } from "./tokenizer.ts";

/** One thing that a query asks for, before its rarity is known. */
export interface Wish {
  /**
   * A `word` is one of the query's own, and a `name` a whole identifier or a word of a synonym. A `hint` only
   * orders the pages that have one of those.
   */
  readonly role: "word" | "name" | "hint";
  readonly importance: number;
  /** Any of these meets the wish. The first that the site has is the main one. */
  readonly terms: readonly ScaledTerm[];
}

const IMPORTANCE = { part: 0.5, partOfLoneIdentifier: 0.1, character: 0.3, filler: 0.05, fillerOfPair: 0.3 };
const COMPLETION_FACTOR = 0.3;
/** A longer query was pasted or written out, so its last word is whole. */
const MOST_WORDS_WHILE_TYPING = 4;
/** Mending a word reads the vocabulary, so this bounds the work of a query. */
const MOST_MENDED = 5;

interface Context {
  readonly words: readonly Word[];
  readonly index: LoadedIndex;
  readonly standIns: OtherNames["standIns"];
  readonly mendable: Set<string>;
}

export function interpretWords(words: readonly Word[], names: OtherNames, index: LoadedIndex): Wish[] {
  const context: Context = { words, index, standIns: names.standIns, mendable: new Set() };
  for (const spelling of words.flatMap((word) => word.partSpellings)) {
    const isMendable = !isFiller(spelling) && !isUnspaced(spelling) && !isKnown(spelling, context);
    if (isMendable && context.mendable.size < MOST_MENDED) context.mendable.add(spelling);
  }
  const wishes = words.flatMap((word, at) =>
    isUnspaced(word.parts[0] ?? "") ? ofCharacter(word, at, context) : ofWord(word, at, context),
  );
  const additions = names.additions.map(
    ([term, importance]): Wish => ({ role: "name", importance, terms: [[term, 1]] }),
  );
  // In a query such as `for` or `do while`, the small words are the subject.
  const isAllFiller = words.every(({ spellings }) => isFiller(spellings[0] ?? ""));
  if (isAllFiller) return wishes.map((wish) => ({ ...wish, role: "word" }));
  return [...wishes, ...additions];
}

function ofCharacter({ parts, wholes }: Word, at: number, context: Context): Wish[] {
  const [character = ""] = parts;
  const [pair] = wholes;
  const endsPair = context.words[at - 1]?.wholes[0]?.endsWith(character);
  if (!pair && !endsPair) return [ofKnown(character, context)];
  const hint: Wish = { role: "hint", importance: IMPORTANCE.character, terms: [[character, 1]] };
  if (!pair) return [hint];
  return isFiller(pair) ? [ofKnown(pair, context)] : [ofKnown(pair, context), hint];
}

function ofWord(word: Word, at: number, context: Context): Wish[] {
  const { words, index } = context;
  const isLast = at === words.length - 1;
  const wholes = word.wholes.filter((term) => index.count(term) > 0).map((term) => [term]);
  const [widest] = word.wholes;
  if (isLast && widest && index.count(widest) === 0) {
    const completed = completions(word.spellings[0] ?? "", index).map(stem);
    if (completed.length > 0) wholes.push(completed);
  }
  const names = wholes.map((terms): Wish => ({ role: "name", importance: 1, terms: scaled(terms, 1) }));
  const parts = word.partSpellings.flatMap((spelling, part) =>
    ofPart(spelling, isLast && part === word.parts.length - 1, context),
  );
  if (names.length === 0) return parts;
  const share = words.length === 1 ? IMPORTANCE.partOfLoneIdentifier : IMPORTANCE.part;
  return [...names, ...parts.map((wish) => ({ ...wish, importance: wish.importance * share }))];
}

function ofPart(spelling: string, isLast: boolean, context: Context): Wish[] {
  const { words, index, mendable } = context;
  if (mendable.delete(spelling)) {
    return mend(spelling, isLast, index).map((spellings) => ({
      role: "word",
      importance: 1,
      terms: scaled(spellings.map(stem), 1),
    }));
  }
  const wish = ofKnown(spelling, context);
  if (!isLast || words.length > MOST_WORDS_WHILE_TYPING) return [wish];
  const longer = scaled(completions(spelling, index).map(stem), COMPLETION_FACTOR);
  return [{ ...wish, terms: [...wish.terms, ...longer] }];
}

function ofKnown(spelling: string, { words, standIns }: Context): Wish {
  const term = stem(spelling);
  const terms: ScaledTerm[] = [[term, 1], ...(standIns.get(term) ?? [])];
  if (!isFiller(spelling)) return { role: "word", importance: 1, terms };
  return { role: "hint", importance: words.length <= 2 ? IMPORTANCE.fillerOfPair : IMPORTANCE.filler, terms };
}

/** The words that an unknown one may stand for, each as its likely spellings. */
function mend(typed: string, isLast: boolean, index: LoadedIndex): string[][] {
  const longer = completions(typed, index);
  if (isLast && longer.length > 0) return [longer];
  // One slip turns a short word or a number into another that means something else.
  if (typed.length < 4 || /\d/.test(typed)) return [];
  const near = corrections(typed, typed.length < 7 ? 1 : 2, index);
  if (near.length > 0) return [near];
  return longer.length > 0 ? [longer] : splitInTwo(typed, index).map((half) => [half]);
}

function isKnown(spelling: string, { index, standIns }: Context): boolean {
  const term = stem(spelling);
  return index.count(term) > 0 || (standIns.get(term) ?? []).some(([other]) => index.count(other) > 0);
}

function scaled(terms: readonly string[], factor: number): ScaledTerm[] {
  return terms.map((term) => [term, factor]);
}
