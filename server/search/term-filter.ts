/*
 * Most words of a passage are not in the query, and looking each up by its text would be a third of a search. So a word
 * carries a small hash of its term, and a query a table of the hashes that it has.
 */

const SIZE = 1024;
/** A word of several terms has this one, which is in every table. */
const ANY = 0;

export function hashOfTerms(terms: readonly string[]): number {
  const [term] = terms;
  if (term === undefined || terms.length > 1) return ANY;
  let hash = 0;
  for (let at = 0; at < term.length; at++) hash = (hash * 31 + term.charCodeAt(at)) % SIZE;
  return hash;
}

/** By hash: whether a word may have one of these terms. */
export function termFilterOf(terms: Iterable<string>): Uint8Array {
  const filter = new Uint8Array(SIZE);
  filter[ANY] = 1;
  for (const term of terms) filter[hashOfTerms([term])] = 1;
  return filter;
}
