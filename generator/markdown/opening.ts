import type { Heading, Paragraph, RootContent } from "mdast";
import { paragraph, walk } from "./nodes.ts";
import { wordsOf } from "./plain-text.ts";

const DESCRIPTION_LENGTH = 300;

export interface Titling {
  readonly title?: string;
  readonly titleIds: string[];
  readonly blocks: RootContent[];
}

/** The layout prints the title as the only h1, so the heading that gives it leaves the body. */
export function takeTitle(
  blocks: RootContent[],
  given: string | undefined,
  isRecord: (heading: Heading) => boolean,
): Titling {
  const heading = blocks.find((block) => block.type === "heading");
  const words = heading && !isRecord(heading) ? wordsOf(heading.children) : "";
  const title = given ?? (words || undefined);
  if (heading?.depth !== 1 || !words || !sameWords(words, title)) return { title, titleIds: [], blocks };

  const titleIds = [heading.data?.id ?? "", ...(heading.data?.aliases ?? [])];
  // The title is plain text, so its badges and images stay behind.
  const asides: RootContent[] = [];
  walk(heading.children, (node) => {
    const tag = node.type === "inlineElement" ? node.tag : undefined;
    if (node.type === "badge" || node.type === "image" || tag?.name === "img") asides.push(node);
    else if (tag?.id?.value) titleIds.push(tag.id.value);
  });
  const left = asides.length > 0 ? [paragraph(asides)] : [];
  return {
    title,
    titleIds,
    blocks: blocks.flatMap((block): RootContent[] => (block === heading ? left : [block])),
  };
}

/** The front matter's description, else the paragraph that opens the page. */
export function takeLead(
  blocks: RootContent[],
  description: RootContent[],
): { lead?: Paragraph; blocks: RootContent[] } {
  const [first, ...rest] = blocks;
  const opening = isProse(first) ? first : undefined;
  if (description.length === 0) return opening ? { lead: opening, blocks: rest } : { blocks };
  const repeats = opening && sameWords(wordsOf(opening.children), wordsOf(description));
  return repeats ? { lead: opening, blocks: rest } : { lead: paragraph(description), blocks };
}

/** The first paragraph, cut at the end of a sentence. */
export function describe(blocks: readonly RootContent[]): string {
  const first = blocks
    .flatMap((block) => (block.type === "hero" ? block.children : block))
    .find((block) => block.type === "paragraph" && wordsOf(block.children));
  const words = first ? wordsOf([first]) : "";
  if (words.length <= DESCRIPTION_LENGTH) return words;
  const start = words.slice(0, DESCRIPTION_LENGTH);
  return (
    /^.{40,}(?:[.!?](?= )|[。！？])/.exec(start)?.[0] ??
    `${start.replace(/ \S{0,30}$|[\uD800-\uDBFF]$/, "")}…`
  );
}

export function isProse(block: RootContent | undefined): block is Paragraph {
  return block?.type === "paragraph" && !block.data?.className && wordsOf(block.children) !== "";
}

function sameWords(a: string, b = ""): boolean {
  const plain = (text: string): string =>
    text
      .normalize("NFC")
      .replace(/[`*\\]/g, "")
      .replace(/\s+/g, " ")
      .toLowerCase();
  return plain(a) === plain(b);
}
