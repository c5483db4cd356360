import { FIELDS } from "./index-files.ts";
import type { Strengths, TermStrengths } from "./score-postings.ts";

/** A synonym of several words is handled as one term, which a text has if it has them all. No term holds a space. */
export function phraseOf(terms: readonly string[]): string {
  return terms.join(" ");
}

export function termsIn(phrase: string): string[] {
  return phrase.split(" ");
}

/** A phrase is as strong as the weakest of its words. */
export function strengthsOfPhrase(words: readonly TermStrengths[]): TermStrengths {
  return words.reduce(
    (a, b) => Object.fromEntries(FIELDS.map((field) => [field, inBoth(a[field], b[field])])) as TermStrengths,
  );
}

function inBoth(a: Strengths, b: Strengths): Strengths {
  const documents: number[] = [];
  const strengths: number[] = [];
  for (let at = 0, other = 0; at < a.documents.length; at++) {
    const document = a.documents[at] as number;
    while ((b.documents[other] ?? Infinity) < document) other++;
    if (b.documents[other] !== document) continue;
    documents.push(document);
    strengths.push(Math.min(a.strengths[at] as number, b.strengths[other] as number));
  }
  return { documents: new Int32Array(documents), strengths: new Float32Array(strengths) };
}
