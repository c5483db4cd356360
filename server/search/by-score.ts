/** More than the pages of a site, or the passages of a page. A float's 31 bits and these 22 fit a number exactly. */
const POSITIONS = 2 ** 22;

/** For fewer items, comparing them is quicker than making keys. */
const FEWEST_KEYED = 30;

/**
 * Best first. No score is negative. Engines may differ in the last digit of a logarithm, so scores are rounded to 32
 * bits, and ties keep their order.
 */
export function byScore<Scored extends { readonly score: number }>(items: readonly Scored[]): Scored[] {
  if (items.length < FEWEST_KEYED)
    return items.toSorted((a, b) => Math.fround(b.score) - Math.fround(a.score));
  // A typed array sorts without calling back, and positive floats are in the order of their bits.
  const rounded = new Float32Array(items.length);
  const bits = new Int32Array(rounded.buffer);
  const keys = new Float64Array(items.length);
  for (let at = 0; at < items.length; at++) {
    rounded[at] = (items[at] as Scored).score;
    keys[at] = (0x7fffffff - (bits[at] as number)) * POSITIONS + at;
  }
  keys.sort();
  return items.map((_, at) => items[(keys[at] as number) % POSITIONS] as Scored);
}
