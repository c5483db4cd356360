/** Which part of a file is wanted: a named region, or lines counted from 1. */
export interface Part {
  readonly region?: string;
  readonly from?: string;
  readonly to?: string;
}

export interface Excerpt {
  readonly text: string;
  readonly line: number;
}

/** `#region name`, `--8<-- [start:name]` and `<name>`, each inside a comment. */
const REGION_START =
  /#\s?(?:pragma )?region +([\w-]+)|-8<-+ \[start: *([\w-]+)|^\s*(?:\/\/|#|') *<([\w-]+)>/i;
const REGION_END =
  /#\s?(?:pragma )?endregion\b *(\w[\w-]*)?|-8<-+ \[end: *([\w-]+)|^\s*(?:\/\/|#|') *<\/([\w-]+)>/i;

export function excerptOf(text: string, { region, from, to }: Part): Excerpt | undefined {
  if (!region && !from && !to) return { text, line: 1 };
  const lines = text.split("\n");
  const bounds = region ? boundsOf(region, lines) : [0, lines.length];
  if (!bounds) return undefined;
  const [first = 0, last] = bounds;
  const skipped = Math.max(0, Number(from || 1) - 1);
  const wanted = lines.slice(first, last).slice(skipped, to ? Number(to) : undefined);
  return { text: dedented(wanted.join("\n")), line: first + skipped + 1 };
}

function boundsOf(region: string, lines: readonly string[]): [number, number] | undefined {
  const nameIn = (match: RegExpExecArray): string | undefined => match.slice(1).find(Boolean)?.toLowerCase();
  const names = [region.toLowerCase(), `snippet${region.toLowerCase()}`];
  const start = lines.findIndex((line) => {
    const match = REGION_START.exec(line);
    return match && names.includes(nameIn(match) ?? "");
  });
  const end = lines.findIndex((line, index) => {
    const match = index > start && REGION_END.exec(line);
    return match && names.includes(nameIn(match) ?? region.toLowerCase());
  });
  return start < 0 ? undefined : [start + 1, end < 0 ? lines.length : end];
}

export function dedented(text: string): string {
  const lines = text.split("\n");
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    text.length,
  );
  return lines.map((line) => line.slice(margin)).join("\n");
}
