/** Engines may differ in the last digit of a logarithm, so scores are compared at 32 bits. Ties keep their order. */
export function bestFirst<Scored extends { readonly score: number }>(items: readonly Scored[]): Scored[] {
  return items.toSorted((a, b) => Math.fround(b.score) - Math.fround(a.score));
}
