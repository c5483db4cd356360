import type { AsPlainObject } from "minisearch";
import type { Segment } from "./segment.ts";

export interface IndexWriter {
  /** Adds the next documents. A document's id is its position among all. */
  add(segment: Segment): void;
  /** What `JSON.stringify` gives for a MiniSearch of the same documents, but for the order of terms. */
  toJson(): string;
}

/** For each term of a field, the members of its JSON object, because objects with scattered integer keys are slow to make. */
type Counts = Map<string, string>;

/**
 * Writes MiniSearch's serialised form directly. `MiniSearch.add` walks its radix tree for every occurrence of
 * every term, which would be most of the time of a rebuild.
 */
export function createIndexWriter(fields: readonly string[]): IndexWriter {
  const counts = fields.map((): Counts => new Map());
  const fieldLengths: number[][] = [];
  const averageFieldLength: number[] = [];

  return {
    add(segment) {
      const keys = segment.lengths.map((_, at) => `"${fieldLengths.length + at}":`);
      for (const [field, postings] of segment.fields.entries())
        append(counts[field] as Counts, postings, keys);
      for (const lengths of segment.lengths) {
        const id = fieldLengths.push(lengths) - 1;
        for (const [at, length] of lengths.entries()) {
          averageFieldLength[at] = ((averageFieldLength[at] ?? 0) * id + length) / (id + 1);
        }
      }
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
      const terms = [...new Set(counts.flatMap((ofField) => [...ofField.keys()]))].sort();
      const entries = terms.map((term) => entryJson(term, counts));
      return `${JSON.stringify(head).slice(0, -1)},"index":[${entries.join()}]}`;
    },
  };
}

function append(
  counts: Counts,
  { terms, postings }: Segment["fields"][number],
  keys: readonly string[],
): void {
  for (const [place, term] of terms.entries()) {
    const list = postings[place] as readonly number[];
    const members: string[] = [];
    for (let at = 0; at < list.length; at += 2) members.push(`${keys[list[at] as number]}${list[at + 1]}`);
    const earlier = counts.get(term);
    counts.set(term, earlier ? `${earlier},${members.join()}` : members.join());
  }
}

function entryJson(term: string, counts: readonly Counts[]): string {
  const fields: string[] = [];
  for (const [field, ofField] of counts.entries()) {
    const members = ofField.get(term);
    if (members) fields.push(`"${field}":{${members}}`);
  }
  return `[${JSON.stringify(term)},{${fields.join()}}]`;
}
