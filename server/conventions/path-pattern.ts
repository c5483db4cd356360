/*
 * Paths with holes, as hosts and docs tools write them in redirects: `:name` is one segment, and `*`, `:name*` and
 * `:name+` are any number. A target gets a `*` back as `*` or `:splat`.
 */
const HOLE = /(?<=^|\/):([a-z]\w*)([*+]?)|\*+/gi;

/** More holes that span segments would make a match slow, and no real pattern has them. */
export const MAX_WIDE_HOLES = 2;
const MAX_PATH = 1000;

export type Holes = ReadonlyMap<string, string>;

export function isPattern(path: string): boolean {
  return path.search(HOLE) >= 0;
}

export function holesOf(pattern: string): { readonly name: string; readonly isWide: boolean }[] {
  let stars = 0;
  return [...pattern.matchAll(HOLE)].map(([, name, repeat]) => ({
    name: name ?? `splat${stars++ || ""}`,
    isWide: !name || name === "splat" || repeat !== "",
  }));
}

/** Neither the pattern nor the paths have outer slashes. `docs/*` also matches `docs`. */
export function pathMatcher(pattern: string): (path: string) => Holes | undefined {
  const holes = holesOf(pattern);
  const texts = pattern.replace(HOLE, "\0").split("\0");
  const source = texts
    .map((text) => text.replace(/[^\w/\x80-\uffff]/g, "\\$&"))
    .reduce((head, text, index) => {
      if (!holes[index - 1]?.isWide) return `${head}([^/]+)${text}`;
      const isWholeSegments = head.endsWith("/") && /^(?:\/|$)/.test(text);
      return isWholeSegments ? `${head.slice(0, -1)}(?:/(.*))?${text}` : `${head}(.*)${text}`;
    });
  const expression = new RegExp(`^${source}$`, "is");
  return (path) => {
    const match = path.length > MAX_PATH ? null : expression.exec(path);
    return match ? new Map(holes.map(({ name }, index) => [name, match[index + 1] ?? ""])) : undefined;
  };
}

/** An empty hole takes its slash with it, so that a path never comes to begin with `//` and name another host. */
export function fillPattern(pattern: string, values: Holes): string {
  const holes = holesOf(pattern);
  let index = 0;
  return pattern
    .replace(HOLE, (written) => values.get(holes[index++]?.name ?? "") ?? written)
    .replace(/(?<!^https?:)\/{2,}/g, "/");
}

/** Where the first of these redirects that matches a decoded path leads. */
export function patternRedirects(
  redirects: readonly { readonly from: string; readonly to: string }[],
): (path: string) => string | undefined {
  const matchers = redirects.map(({ from, to }) => ({ match: pathMatcher(from), to }));
  return (path) => {
    for (const { match, to } of matchers) {
      const holes = match(path.replace(/\/$/, ""));
      if (holes)
        return fillPattern(to, new Map([...holes].map(([name, value]) => [name, encodePath(value)])));
    }
    return undefined;
  };
}

function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}
