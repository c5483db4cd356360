import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk, structuredPatch } from "diff";

/** The time that a diff takes grows with the square of this. Past it, the whole text counts as replaced. */
const MOST_CHANGED_LINES = 1500;

interface Text {
  /** Absent for a file that does not exist. */
  readonly name?: string;
  readonly text: string;
}

/** Empty if the two are the same. */
export function unifiedDiff(before: Text, after: Text): string {
  if (before.text === after.text) return "";
  const [oldFileName, newFileName] = [before.name ?? "/dev/null", after.name ?? "/dev/null"];
  const found = structuredPatch(oldFileName, newFileName, before.text, after.text, undefined, undefined, {
    context: 3,
    maxEditLength: MOST_CHANGED_LINES,
  });
  const hunks = found?.hunks ?? [replacement(before.text, after.text)];
  return formatPatch(
    { oldFileName, newFileName, oldHeader: undefined, newHeader: undefined, hunks },
    FILE_HEADERS_ONLY,
  );
}

function replacement(before: string, after: string): StructuredPatchHunk {
  const linesOf = (text: string, mark: string): string[] =>
    text
      ? text
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => mark + line)
      : [];
  const [removed, added] = [linesOf(before, "-"), linesOf(after, "+")];
  return {
    oldStart: 1,
    oldLines: removed.length,
    newStart: 1,
    newLines: added.length,
    lines: [...removed, ...added],
  };
}
