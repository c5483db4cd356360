import type { Release } from "../../contract/records.ts";
import { recordRef } from "../page-ref.ts";
import { clip } from "../paging/cut-text.ts";
import { type Entry, takePiece } from "../paging/take-piece.ts";
import type { CallContext } from "../server-features.ts";

/** What the punctuation around one change costs. */
const CHANGE_OVERHEAD = 8;

/** A release's summary, or one of its changes. */
interface Part {
  readonly head: Omit<Release, "summary" | "changes">;
  readonly category?: string;
  /** Which release this is, and which of its parts. */
  readonly position: readonly [release: number, part: number];
}

/** As many releases as one result holds. A position is a release, one of its parts, and an offset in that part's text. */
export function releasesPiece(
  all: readonly Release[],
  [first = 0, firstPart = 0, offset = 0]: readonly number[],
  limit: number,
  context: CallContext,
): { releases: Release[]; next?: readonly number[] } {
  const parts = all
    .slice(first, first + limit)
    .flatMap((release, index) => partsOf(release, first + index, context));
  const piece = takePiece(parts, [firstPart, offset], (entry) => entry);

  const releases = new Map<Part["head"], Release>();
  for (const { value, text } of piece.entries) {
    const release = releases.get(value.head) ?? { ...value.head, summary: undefined, changes: [] };
    releases.set(value.head, release);
    const group = release.changes.at(-1);
    if (value.category === undefined) release.summary = text || undefined;
    else if (group?.category === value.category) group.items.push(text);
    else release.changes.push({ category: value.category, items: [text] });
  }
  const cut = piece.next && parts[piece.next[0]];
  const afterLimit = first + limit < all.length ? [first + limit] : undefined;
  return {
    releases: [...releases.values()],
    next: cut ? [...cut.value.position, piece.next?.[1] ?? 0] : afterLimit,
  };
}

function partsOf(release: Release, index: number, context: CallContext): Entry<Part>[] {
  const { version, date, kind, summary = "" } = release;
  const head = { ...recordRef(release, context), version: version && clip(version), date, kind };
  const changes = release.changes.flatMap((group) => {
    const category = clip(group.category);
    const groupSize = category.length + 4 * CHANGE_OVERHEAD;
    return group.items.map((text, item) => ({ category, text, size: item ? CHANGE_OVERHEAD : groupSize }));
  });
  return [{ category: undefined, text: summary, size: JSON.stringify(head).length }, ...changes].map(
    ({ category, text, size }, part) => ({ value: { head, category, position: [index, part] }, size, text }),
  );
}
