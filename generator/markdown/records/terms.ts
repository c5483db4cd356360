import type { Paragraph, RootContent } from "mdast";
import { type Group, splitAt } from "../nodes.ts";
import { isProse } from "../opening.ts";
import type { ParsedTerm } from "../parsed-page.ts";
import { proseOf, wordsOf } from "../plain-text.ts";
import { renderTwin } from "../render/render-twin.ts";
import { divide } from "../sections.ts";

const ALIASES = /^(?:alias(?:es)?|also(?: known as| called)?|aka|synonyms?) ?: *(.+?)\.?$/i;

/** Each `##` is a term. Under a heading that only groups others, such as a letter, each `###` or defined term is. */
export function readGlossary(blocks: readonly RootContent[]): ParsedTerm[] {
  return divide(blocks, ({ depth }) => depth <= 2)
    .flatMap((part) => {
      const isGroup = !part.heading || part.blocks[0]?.type === "heading";
      return isGroup ? divide(part.blocks, ({ depth }) => depth === 3) : part;
    })
    .flatMap(({ heading, blocks: own }) => {
      const term = heading && wordsOf(heading.children);
      const isGroup = !term || own[0]?.type === "definitionList";
      return isGroup ? own.flatMap(definedTerms) : termOf(term, heading.data?.id ?? "", own, []);
    })
    .filter(({ definition }) => definition.length > 0);
}

/** Terms that share a definition are names of one thing. */
function definedTerms(list: RootContent): ParsedTerm[] {
  if (list.type !== "definitionList") return [];
  const names: Group[] = [];
  return list.children.flatMap((node) => {
    if (node.type === "definitionTerm") names.push(node);
    if (node.type !== "definitionText") return [];
    const [first, ...others] = names.splice(0);
    const aliases = others.map(({ children }) => wordsOf(children));
    return first ? termOf(wordsOf(first.children), first.id ?? "", node.children, aliases) : [];
  });
}

/** The definition is the first paragraph. A line such as "Also called: a, b" gives other names. */
export function termOf(
  term: string,
  anchor: string,
  blocks: readonly RootContent[],
  given: readonly string[],
  fallback?: Paragraph,
): ParsedTerm {
  const aliases = [...given];
  const rest = blocks.flatMap((block): RootContent[] => {
    if (block.type !== "paragraph") return [block];
    const [line, below] = splitAt(block.children, /\n/) ?? [block.children, []];
    const names = ALIASES.exec(wordsOf(line))?.[1];
    if (!names) return [block];
    aliases.push(...names.split(/[,;]/).map((name) => name.trim()));
    return below.length > 0 ? [{ ...block, children: below as Paragraph["children"] }] : [];
  });
  const first = rest.find(isProse) ?? fallback ?? rest.find(({ type }) => type !== "heading");
  const definition = first ? [first] : [];
  return {
    term,
    anchor,
    aliases: [...new Set(aliases)].filter(Boolean),
    definition: renderTwin(definition),
    definitionText: proseOf(definition),
  };
}
