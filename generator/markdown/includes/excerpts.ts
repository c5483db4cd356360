import { slug } from "github-slugger";

/** Lines counted from 1, both ends included. An end may be left open, and one below 0 counts from the last line. */
export type LineRange = readonly [from?: number, to?: number];

/** Which part of a file is wanted. Ranges count within the region. */
export interface Part {
  /** The name of a region, or the id of a heading. */
  readonly region?: string;
  readonly ranges?: readonly LineRange[];
  /** Only VitePress and Learn take the common indentation off. */
  readonly dedents?: boolean;
}

export interface Line {
  readonly text: string;
  /** In its file. */
  readonly number: number;
}

interface RegionMark {
  readonly name?: string;
  readonly ends: boolean;
  readonly tool: number;
}

const NAME = String.raw`(?<name>\w(?:[\w.-]*\w)?)`;
const PYMDOWN = 0;

/** PyMdown's sections, mdBook's anchors, the regions of editors, and Learn's tags. */
const REGION_MARKS = [
  String.raw`(?<![;-])-+8<-+ +\[ *(?:start|(?<end>end)) *: *${NAME}`,
  String.raw`\bANCHOR(?<end>_END)?: *${NAME}`,
  String.raw`^\W*(?:REM +)?(?:#|// ?|<!-- )(?: ?pragma )? ?(?<end>[Ee]nd ?)?[Rr]egion\b *"?(?:${NAME}"?)?\W*$`,
  String.raw`^\s*(?://|#|') *<(?<end>/)?${NAME}>\s*$`,
].map((source) => new RegExp(source));

/** The wanted lines, or nothing if the file has no such region. */
export function excerptOf(text: string, { region, ranges = [], dedents }: Part): Line[] | undefined {
  const all = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line, index) => ({ text: line, number: index + 1 }));
  const lines = region ? (regionOf(all, region) ?? sectionOf(all, region)) : all;
  if (!lines) return undefined;
  const wanted = ranges.length > 0 ? ranges.flatMap((range) => within(lines, range)) : lines;
  const kept = wanted.filter((line) => !line.text.includes("-8<-") || markIn(line)?.tool !== PYMDOWN);
  if (!dedents || (!region && ranges.length === 0)) return kept;
  const texts = dedented(textOf(kept)).split("\n");
  return kept.map(({ number }, index) => ({ text: texts[index] ?? "", number }));
}

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}

function within(lines: readonly Line[], [from = 1, to]: LineRange): Line[] {
  const end = to === undefined || to === -1 ? undefined : to < 0 ? to + 1 : to;
  return lines.slice(from > 0 ? from - 1 : from, end);
}

function markIn({ text }: Line): RegionMark | undefined {
  for (const [tool, pattern] of REGION_MARKS.entries()) {
    const groups = pattern.exec(text)?.groups;
    if (groups) return { name: groups.name?.toLowerCase(), ends: groups.end !== undefined, tool };
  }
  return undefined;
}

/** Without the marks of regions inside it. Editors' regions of one name are joined; the other tools take the first. */
function regionOf(lines: readonly Line[], region: string): Line[] | undefined {
  const names = [region.toLowerCase(), `snippet${region.toLowerCase()}`];
  const kept: Line[] = [];
  let opener: RegionMark | undefined;
  let depth = 0;
  for (const line of lines) {
    const mark = markIn(line);
    const isNamed = names.includes(mark?.name ?? "");
    if (depth === 0) {
      if (mark && isNamed && !mark.ends) [opener, depth] = [mark, 1];
    } else if (!mark || mark.tool !== opener?.tool) kept.push(line);
    else if (mark.tool < 2) {
      if (mark.ends && isNamed) break;
    } else if (!mark.ends) depth++;
    else if (depth > 1 || isNamed || !mark.name) depth--;
  }
  return opener && kept;
}

/** What stands under a Markdown heading, up to the next of its depth or above. */
function sectionOf(lines: readonly Line[], id: string): Line[] | undefined {
  let isInFence = false;
  const headings = lines.flatMap(({ text }, index) => {
    if (/^ *(?:```|~~~)/.test(text)) isInFence = !isInFence;
    const [, hashes, title = "", own] = /^(#{1,6}) +(.*?)(?: *\{#([^\s}]+)\})?\s*$/.exec(text) ?? [];
    return hashes && !isInFence ? [{ index, depth: hashes.length, id: own ?? slug(title) }] : [];
  });
  const start = headings.find((heading) => heading.id === id);
  const end = start && headings.find(({ index, depth }) => index > start.index && depth <= start.depth);
  return start && lines.slice(start.index + 1, end?.index);
}

export function dedented(text: string): string {
  const lines = text.split("\n");
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    text.length,
  );
  return lines.map((line) => line.slice(margin)).join("\n");
}
