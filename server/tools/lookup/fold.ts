import { stemmer } from "stemmer";

/** Without the differences of case and Unicode form. */
export function foldCase(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

/** Also without Latin accents and differences of width. */
export function foldAccents(text: string): string {
  return foldCase(text.normalize("NFKD").replace(/[\u0300-\u036f]/g, ""));
}

/** A name as its words, so that `Held draft`, `held-draft` and `held_draft` are one. `C++` and `C#` stay apart. */
export function foldName(name: string): string {
  const folded = foldAccents(name);
  return folded.replace(/[^\p{L}\p{M}\p{N}+#]+/gu, " ").trim() || folded.trim();
}

/** Tests whether a text, folded by `foldAccents`, has every word of the query in some inflection. */
export function hasEveryWord(query: string): (folded: string) => boolean {
  const words = [...new Set(foldAccents(query).match(/[^\s"`,?]+/g) ?? [query])];
  const forms = words.map((word) => (/^[a-z]{5,}$/.test(word) ? [word, stemmer(word)] : [word]));
  return (folded) => forms.every((spellings) => spellings.some((spelling) => folded.includes(spelling)));
}

/** Gives a text that is not percent-encoded back as it is: a name may hold a bare `%`. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
