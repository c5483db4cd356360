import { FIELDS } from "./index-files.ts";

/*
 * A term's postings are a string of numbers. Each part of the index adds how far its first document is from that of the
 * part before, how many postings it has, and then those. So parts are joined without being unpacked.
 */

/** A term in one field of one document. With the field's length in it, scoring needs no table of all documents. */
export interface Posting {
  readonly document: number;
  /** Its position in `FIELDS`. */
  readonly field: number;
  readonly frequency: number;
  readonly fieldLength: number;
}

/** The characters that JSON writes as they are. The first `LAST_DIGITS` end a number, and the others go on. */
const DIGITS = Array.from({ length: 92 }, (_, at) => String.fromCharCode(35 + at))
  .join("")
  .replace("\\", "!");
const LAST_DIGITS = 76;
const OTHER_DIGITS = DIGITS.length - LAST_DIGITS;
const VALUES = Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

export function packNumber(value: number): string {
  let packed = DIGITS.charAt(value % LAST_DIGITS);
  for (let rest = Math.floor(value / LAST_DIGITS); rest > 0; rest = Math.floor(rest / OTHER_DIGITS))
    packed = DIGITS.charAt(LAST_DIGITS + (rest % OTHER_DIGITS)) + packed;
  return packed;
}

/** The postings of one part, whose documents are numbered from 0, in the order of documents and then of fields. */
export function packPostings(postings: readonly Posting[]): string {
  const numbers = [packNumber(postings.length)];
  let previous = 0;
  for (const { document, field, frequency, fieldLength } of postings) {
    const place = document * FIELDS.length + field;
    numbers.push(packNumber(place - previous), packNumber(frequency), packNumber(fieldLength));
    previous = place;
  }
  return numbers.join("");
}

/** The postings of all parts, joined. */
export function unpackPostings(packed: string): Posting[] {
  let at = 0;
  const next = (): number => {
    let value = 0;
    for (;;) {
      const digit = VALUES[packed.charCodeAt(at++)] ?? 0;
      if (digit < LAST_DIGITS) return value * LAST_DIGITS + digit;
      value = value * OTHER_DIGITS + digit - LAST_DIGITS;
    }
  };
  const postings: Posting[] = [];
  for (let firstDocument = 0; at < packed.length; ) {
    firstDocument += next();
    for (let left = next(), place = 0; left > 0; left--) {
      place += next();
      const document = firstDocument + Math.floor(place / FIELDS.length);
      postings.push({ document, field: place % FIELDS.length, frequency: next(), fieldLength: next() });
    }
  }
  return postings;
}
