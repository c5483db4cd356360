import { fold, lowerCase } from "./fold.ts";
import type { Language } from "./language.ts";
import { hashOfTerms } from "./term-filter.ts";

/** One word as it was written, which may be an identifier such as `--max-retryCount`. */
export interface Word {
  /** The terms of its smallest pieces, in order: max, retri, count. */
  readonly parts: readonly string[];
  /** Those pieces before stemming: max, retry, count. */
  readonly partSpellings: readonly string[];
  /** The terms that span several pieces, widest first: --maxretrycount, maxretrycount, retrycount. */
  readonly wholes: readonly string[];
  readonly terms: readonly string[];
  /** All its terms before stemming. */
  readonly spellings: readonly string[];
  readonly isStopWord: boolean;
  /** How far it moves the next word along, for telling how near two are. */
  readonly width: number;
  /** See `term-filter.ts`. */
  readonly hash: number;
}

/** What makes a name of a word: `--frozen`, `.env`, `$ref`, `@types`, `#include`. */
const SIGIL = /^[-.$@#]*/;
/** A full stop between digits belongs to a number: 1.10 is not 110. */
const SEPARATOR = /[_:-]+|(?<!\d)\.|\.(?!\d)/;
/** `rotate|Key` and `HTML|Parser`, but not `UR|Ls`. */
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=[\p{Lu}\d])(?=\p{Lu}\p{Ll}{2})/u;

export function analyseWord(written: string, language: Language): Word {
  if (/^[A-Z]?[a-z]+$/.test(written)) return wordOf([written.toLowerCase()], [], language);
  const sigil = SIGIL.exec(written)?.[0] ?? "";
  const segments = written
    .slice(sigil.length)
    .replace(/['’].*/, "")
    .split(SEPARATOR)
    .filter(Boolean);
  const parts = segments.flatMap((segment) => segment.split(HUMP)).map(lowerCase);
  const joined = parts.join("");
  const pieces = segments.map(lowerCase);
  // A page on `.env.local` is a page on `.env` too. `--no-cache` is not about `--no`.
  const family = sigil.startsWith("-") ? [] : [sigil + pieces[0]];
  const wholes = new Set([sigil + joined, joined, ...family, ...pieces]);
  return wordOf(
    parts,
    [...wholes].filter((whole) => !parts.includes(whole)),
    language,
  );
}

/** Where a script has no spaces, each character is a word, and the pair that it begins is the wider term. */
export function analysePair(written: string, language: Language): Word {
  const pair = language.simplify(written);
  const [first = "", second] = pair;
  return wordOf([lowerCase(first)], second ? [lowerCase(pair)] : [], language);
}

function wordOf(writtenParts: readonly string[], writtenWholes: readonly string[], language: Language): Word {
  // An accent with no letter under it folds to nothing. Some ligatures fold to several words, and no term holds a space.
  const hasTerm = (spelling: string): boolean => /^\S+$/.test(fold(spelling));
  const [partSpellings, wholeSpellings] = [writtenParts.filter(hasTerm), writtenWholes.filter(hasTerm)];
  const parts = partSpellings.map(language.termOf);
  const wholes = wholeSpellings.map(language.termOf);
  const terms = [...wholes, ...parts];
  const isStopWord = wholes.length === 0 && language.isStopWord(partSpellings[0] ?? "");
  return {
    parts,
    partSpellings,
    wholes,
    terms,
    spellings: [...wholeSpellings, ...partSpellings],
    isStopWord,
    width: isStopWord ? 0 : parts.length,
    hash: hashOfTerms(terms),
  };
}
