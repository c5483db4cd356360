import type { AsPlainObject } from "minisearch";

export interface IndexWriter<Field extends string> {
  /** Adds the next document, as the terms of each field. Its id is its position. */
  add(document: Readonly<Record<Field, readonly string[]>>): void;
  /** What `JSON.stringify` gives for a MiniSearch of the same documents, but for the order of terms. */
  toJson(): string;
}

/**
 * Writes MiniSearch's serialised form directly. `MiniSearch.add` walks its radix tree for every occurrence of
 * every term, which would be most of the time of a rebuild.
 */
export function createIndexWriter<Field extends string>(fields: readonly Field[]): IndexWriter<Field> {
  /** For each field, each term's documents and counts, in turns. */
  const postings = fields.map(() => new Map<string, number[]>());
  const fieldLengths: number[][] = [];
  const averageFieldLength: number[] = [];

  return {
    add(document) {
      const id = fieldLengths.length;
      const lengths = postings.map((lists, at) => post(lists, id, document[fields[at] as Field]));
      for (const [at, length] of lengths.entries()) {
        averageFieldLength[at] = ((averageFieldLength[at] ?? 0) * id + length) / (id + 1);
      }
      fieldLengths.push(lengths);
    },
    toJson() {
      const head: Omit<AsPlainObject, "index"> = {
        documentCount: fieldLengths.length,
        nextId: fieldLengths.length,
        documentIds: { ...fieldLengths.map((_, id) => id) },
        fieldIds: Object.fromEntries(fields.map((field, at) => [field, at])),
        fieldLength: Object.fromEntries(fieldLengths.entries()),
        averageFieldLength,
        storedFields: {},
        dirtCount: 0,
        serializationVersion: 2,
      };
      const terms = [...new Set(postings.flatMap((lists) => [...lists.keys()]))].sort();
      const entries = terms.map((term) => entryJson(term, postings));
      return `${JSON.stringify(head).slice(0, -1)},"index":[${entries.join()}]}`;
    },
  };
}

/** Returns the number of different terms, which is what MiniSearch takes for a field's length. */
function post(lists: Map<string, number[]>, id: number, terms: readonly string[]): number {
  let different = 0;
  for (const term of terms) {
    const list = lists.get(term);
    if (list?.[list.length - 2] === id) {
      (list[list.length - 1] as number)++;
      continue;
    }
    if (list) list.push(id, 1);
    else lists.set(term, [id, 1]);
    different++;
  }
  return different;
}

/** As text, because objects with scattered integer keys are slow to make. */
function entryJson(term: string, postings: readonly ReadonlyMap<string, readonly number[]>[]): string {
  const fields: string[] = [];
  for (const [field, lists] of postings.entries()) {
    const list = lists.get(term);
    if (!list) continue;
    const counts: string[] = [];
    for (let at = 0; at < list.length; at += 2) counts.push(`"${list[at]}":${list[at + 1]}`);
    fields.push(`"${field}":{${counts.join()}}`);
  }
  return `[${JSON.stringify(term)},{${fields.join()}}]`;
}
