import { compareText } from "../../server/text/compare-text.ts";
import { groupBy } from "../group-by.ts";
import { splitNumberPrefix } from "../sources/url-names.ts";
import { compareReleases } from "./compare-releases.ts";
import type { Entry } from "./entry.ts";
import type { Location } from "./locator.ts";

export interface FolderTree {
  /** The pages of the folder that this page stands for, in the order that they have without `navigation`. */
  childrenOf(entry: Entry): readonly Entry[];
  parentOf(entry: Entry): Entry | undefined;
}

export function folderTree(
  home: Entry,
  entries: readonly Entry[],
  locations: ReadonlyMap<Entry, readonly Location[]>,
): FolderTree {
  const owners = new Map(
    entries.flatMap((entry) => (entry.owns === undefined ? [] : [[entry.owns, entry] as const])),
  );
  const parentOf = (entry: Entry): Entry | undefined =>
    entry === home ? undefined : (owners.get(entry.parent ?? "") ?? home);
  const children = groupBy(entries, parentOf);

  for (const [owner, siblings] of children) {
    if (!owner) continue;
    const linked = new Map<Entry, number>();
    for (const location of locations.get(owner) ?? []) {
      let child = location.entry;
      while (child && parentOf(child) !== owner) child = parentOf(child);
      if (child && !linked.has(child)) linked.set(child, linked.size);
    }
    const keyed = siblings.map((entry) => sortKey(entry, linked.get(entry)));
    children.set(
      owner,
      keyed.sort(compareKeys).map(({ entry }) => entry),
    );
  }
  return { childrenOf: (entry) => children.get(entry) ?? [], parentOf };
}

interface SortKey {
  readonly entry: Entry;
  readonly order: number;
  readonly linked: number;
  readonly name: string;
}

function sortKey(entry: Entry, linked = Number.MAX_VALUE): SortKey {
  const { name, order } = splitNumberPrefix(entry.name);
  return {
    entry,
    // The generated status page comes last.
    order:
      entry.parsed.frontMatter.order ?? order ?? (entry.path ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE),
    linked,
    name: name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0")),
  };
}

function compareKeys(a: SortKey, b: SortKey): number {
  return (
    a.order - b.order ||
    a.linked - b.linked ||
    newestFirst(a.entry, b.entry) ||
    compareText(a.name, b.name) ||
    compareText(a.entry.id, b.entry.id)
  );
}

/** Pages that are each one release follow the other pages of their folder. */
function newestFirst(a: Entry, b: Entry): number {
  const [ofA, ofB] = [a, b].map(({ parsed }) =>
    parsed.releases[0]?.anchor === "" ? parsed.releases[0] : undefined,
  );
  return ofA && ofB ? compareReleases(ofA, ofB) : Number(Boolean(ofA)) - Number(Boolean(ofB));
}
