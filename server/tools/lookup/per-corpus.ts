import type { Corpus } from "../../corpus.ts";

/** Derives a table when a build first needs it, and lets it go with that build. */
export function perCorpus<Table>(
  derive: (corpus: Corpus) => Promise<Table>,
): (corpus: Corpus) => Promise<Table> {
  const tables = new WeakMap<Corpus, Promise<Table>>();
  return (corpus) => {
    const table = tables.get(corpus) ?? derive(corpus);
    tables.set(corpus, table);
    return table;
  };
}
