import type { Heading, Paragraph, RootContent } from "mdast";
import type { ParsedSection } from "./parsed-page.ts";
import { codeOf, proseOf, wordsOf } from "./plain-text.ts";
import { renderTwin } from "./render/render-twin.ts";

export interface Part {
  readonly heading?: Heading;
  readonly blocks: RootContent[];
}

/** What precedes the first heading that `begins` accepts, and then each such heading with its blocks. */
export function divide(
  blocks: readonly RootContent[],
  begins: (heading: Heading) => boolean = () => true,
): Part[] {
  const parts: Part[] = [{ blocks: [] }];
  for (const block of blocks) {
    if (block.type === "heading" && begins(block)) parts.push({ heading: block, blocks: [] });
    else parts.at(-1)?.blocks.push(block);
  }
  return parts;
}

/** The first heading with such a title, and the blocks up to the next heading of its depth or above. */
export function findSection(
  blocks: readonly RootContent[],
  title: RegExp,
): (Part & { start: number; end: number }) | undefined {
  return findSections(blocks, title).next().value;
}

export function* findSections(
  blocks: readonly RootContent[],
  title: RegExp,
): Generator<Part & { start: number; end: number }, undefined> {
  for (let start = 0; start < blocks.length; start++) {
    const heading = blocks[start];
    if (heading?.type !== "heading" || !title.test(plainTitle(heading))) continue;
    let end = start + 1;
    while (end < blocks.length && !endsSection(blocks[end], heading)) end++;
    yield { heading, blocks: blocks.slice(start + 1, end), start, end };
    start = end - 1;
  }
}

function endsSection(block: RootContent | undefined, heading: Heading): boolean {
  return block?.type === "heading" && block.depth <= heading.depth;
}

/** Without the numbers, emoji and colons that decorate it. */
function plainTitle(heading: Heading): string {
  return wordsOf(heading.children)
    .replace(/^\P{L}+/u, "")
    .replace(/[:：]$/, "");
}

/** `ids` are those of the HTML, in order, after the title's. */
export function sectionsOf(
  lead: Paragraph | undefined,
  blocks: readonly RootContent[],
  ids: readonly string[],
): ParsedSection[] {
  const parts = divide(blocks);
  const aliases = new Map(parts.map(({ heading }) => [heading?.data?.id ?? "", [] as string[]]));
  let current = aliases.get("");
  for (const id of ids) {
    if (aliases.has(id)) current = aliases.get(id);
    else current?.push(id);
  }
  return parts.map(({ heading, blocks: own }) => {
    const anchor = heading?.data?.id ?? "";
    return {
      anchor,
      aliases: aliases.get(anchor) ?? [],
      title: heading ? wordsOf(heading.children) || proseOf(heading.children) : "",
      depth: heading?.depth ?? 1,
      markdown: renderTwin(heading ? [heading, ...own] : own),
      text: proseOf(!heading && lead ? [lead, ...own] : own),
      code: codeOf(own),
    };
  });
}
