/** The index of a run of documents, which are numbered from 0. It is plain JSON data. */
export interface Segment {
  /** By document and field, the number of different terms, which is what MiniSearch takes for a field's length. */
  readonly lengths: readonly number[][];
  readonly fields: readonly FieldPostings[];
}

interface FieldPostings {
  readonly terms: readonly string[];
  /** For each term, its documents and its counts in them, in turns. */
  readonly postings: readonly (readonly number[])[];
}

export function segmentOf<Field extends string>(
  fields: readonly Field[],
  documents: readonly Readonly<Record<Field, readonly string[]>>[],
): Segment {
  const byField = fields.map((field) => ({ field, lists: new Map<string, number[]>() }));
  return {
    lengths: documents.map((document, id) =>
      byField.map(({ field, lists }) => post(lists, id, document[field])),
    ),
    fields: byField.map(({ lists }) => ({ terms: [...lists.keys()], postings: [...lists.values()] })),
  };
}

/** Returns the number of different terms. */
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
