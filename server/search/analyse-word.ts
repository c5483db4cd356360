import { stemmer } from "stemmer";
import { STOP_WORDS } from "./stop-words.ts";

/** Raise this with any change to the terms of a text or to the shape of the index. */
export const TOKENIZER_VERSION = 1;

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
  /** The `sieveOf` its terms. */
  readonly sieve: number;
}

const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

/** Lower case, without accents, ligatures or full-width forms. */
export function fold(text: string): string {
  if (/^[\s!-~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

const VERSION_PREFIX = /^v(?=\d+\.\d)/;

/** The term of a folded spelling. Short ones stay whole, since `aws` and `css` are not plurals. */
export function stem(spelling: string): string {
  if (spelling.length <= 3) return spelling;
  if (/^[a-z]+$/.test(spelling)) return stemmer(spelling);
  return spelling.replace(VERSION_PREFIX, "");
}

/** A full stop between digits belongs to a number: 1.10 is not 110. */
const SEPARATOR = /[_:-]+|(?<!\d)\.|\.(?!\d)/;
/** `rotate|Key` and `HTML|Parser`, but not `UR|Ls`. */
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=[\p{Lu}\d])(?=\p{Lu}\p{Ll}{2})/u;

export function analyseWord(written: string): Word {
  if (/^[A-Z]?[a-z]+$/.test(written)) return wordOf([written.toLowerCase()], []);
  const dashes = /^-*/.exec(written)?.[0] ?? "";
  const segments = written
    .replace(/['’].*/, "")
    .split(SEPARATOR)
    .filter(Boolean);
  const parts = segments.flatMap((segment) => segment.split(HUMP)).map(fold);
  const joined = parts.join("");
  const wholes = new Set([dashes + joined, joined, ...segments.map(fold)]);
  return wordOf(
    parts,
    [...wholes].filter((whole) => !parts.includes(whole)),
  );
}

/** Where a script has no spaces, each character is a word, and the pair that it begins is the wider term. */
export function analysePair(written: string): Word {
  const [first = "", second] = written;
  return wordOf([fold(first)], second ? [fold(written)] : []);
}

function wordOf(partSpellings: readonly string[], wholeSpellings: readonly string[]): Word {
  const parts = partSpellings.map(stem);
  const wholes = wholeSpellings.map(stem);
  const terms = [...wholes, ...parts];
  return {
    parts,
    partSpellings,
    wholes,
    terms,
    spellings: [...wholeSpellings, ...partSpellings],
    isStopWord: wholes.length === 0 && STOP_WORDS.has(partSpellings[0] ?? ""),
    sieve: sieveOf(terms),
  };
}

/** A bit for each term. Two lists that share no bit share no term, which spares looking up most words of a passage. */
export function sieveOf(terms: Iterable<string>): number {
  let sieve = 0;
  for (const term of terms) {
    const mixed = term.charCodeAt(0) * 7 + term.charCodeAt(term.length - 1) * 11 + term.length;
    sieve |= 1 << (mixed % 31);
  }
  return sieve;
}
