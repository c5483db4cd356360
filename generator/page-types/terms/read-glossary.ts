import { slug } from "github-slugger";
import type { Heading, Paragraph, RootContent } from "mdast";
import { emptyAnchor } from "../../markdown/html/clean-tag.ts";
import type { Group } from "../../markdown/nodes.ts";
import type { ParsedTerm } from "../../markdown/parsed-page.ts";
import { wordsOf } from "../../markdown/plain-text.ts";
import { divide, type Part } from "../../markdown/sections.ts";
import { type Listed, listedTerms } from "./listed-terms.ts";
import { termOf } from "./term-of.ts";

const NO_TERM =
  /^(?:see also|related(?: (?:pages|topics|links|terms))?|references|further reading|next steps|(?:table of )?contents)$/i;
const LETTERS = /^(?:[\p{Lu}#](?: ?[-–] ?\p{Lu})?|0-9|symbols)$/u;

/** Each heading is a term, unless it only groups others: as a letter does, or one with nothing but terms below it. */
export function readGlossary(
  blocks: readonly RootContent[],
  lead: Paragraph | undefined,
  title = "",
): ParsedTerm[] {
  const ids = blocks.flatMap((block) =>
    block.type === "heading" ? [block.data?.id, ...(block.data?.aliases ?? [])] : [],
  );
  const taken = new Set([slug(title), ...ids]);
  const anchored = ({ term, blocks: meaning, line, aliases = [] }: Listed, heading?: Heading): ParsedTerm => {
    let anchor = slug(term) || "term";
    while (taken.has(anchor)) anchor = `term-${anchor}`;
    taken.add(anchor);
    line?.children.unshift(emptyAnchor(anchor));
    return termOf(term, line ? anchor : (heading?.data?.id ?? slug(title)), meaning, aliases);
  };

  const termsIn = ({ heading, blocks: own }: Part): ParsedTerm[] => {
    const name = heading && wordsOf(heading.children);
    if (NO_TERM.test(name ?? "")) return [];
    const depth = own.reduce(
      (least, block) => (block.type === "heading" ? Math.min(least, block.depth) : least),
      6,
    );
    const [{ blocks: opening } = { blocks: [] }, ...below] = divide(
      own,
      (inner) => inner.depth <= Math.max(2, depth),
    );
    const listed = listedTerms(heading || !lead ? opening : [lead, ...opening]).filter(({ term }) => term);
    const isList =
      listed.length > 0 &&
      (LETTERS.test(name ?? "") || (listed.length > 1 && listedTerms(opening.slice(0, 1)).length > 0));
    if (name && !isList && own[0]?.type !== "heading" && own[0]?.type !== "definitionList")
      return [termOf(name, heading.data?.id ?? "", own, [])];
    // Above headings that are terms, a lone bold line is the page's introduction.
    const kept = isList || below.length === 0 ? listed : [];
    return [
      ...opening.flatMap(definedTerms),
      ...kept.map((each) => anchored(each, heading)),
      ...below.flatMap(termsIn),
    ];
  };
  return termsIn({ blocks: [...blocks] }).filter(({ definition }) => definition.length > 0);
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
