import type { Root, RootContent } from "mdast";
import type { Transformer } from "unified";
import { paragraph, splitAt } from "../nodes.ts";
import { draftOf } from "../page-draft.ts";
import type { ParsedQuestion } from "../parsed-page.ts";
import { proseOf, wordsOf } from "../plain-text.ts";
import { renderTwin } from "../render/render-twin.ts";
import { findSections } from "../sections.ts";

const QUESTIONS =
  /^(?:(?:frequently asked|common) )?questions(?: (?:and|&) answers)?$|\bFAQs?\b|^Q ?& ?A$|^常见问题$/i;
const ASKS = /[?？؟]$/;

interface Pair {
  readonly question: string;
  readonly answer: RootContent[];
}

/** Finds the pairs, and gives questions that are lone lines their own paragraph and class. */
export function takeQuestions(): Transformer<Root> {
  return (tree, file) => {
    const draft = draftOf(file);
    const { blocks, pairs } = findQuestions(tree.children, draft.title);
    tree.children = blocks;
    draft.questions = renderQuestions(pairs);
  };
}

function findQuestions(page: RootContent[], title = ""): { blocks: RootContent[]; pairs: Pair[] } {
  // The title is the heading of the whole page.
  const sections = QUESTIONS.test(title)
    ? [{ start: -1, end: page.length, blocks: page }]
    : [...findSections(page, QUESTIONS)];
  let blocks = page;
  const pairs = sections.reverse().map((section) => {
    const marked = section.blocks.flatMap(markLoneLine);
    blocks = [...blocks.slice(0, section.start + 1), ...marked, ...blocks.slice(section.end)];
    return pairsIn(marked);
  });
  return { blocks, pairs: pairs.reverse().flat() };
}

function renderQuestions(pairs: readonly Pair[]): ParsedQuestion[] {
  return pairs
    .filter(({ answer }) => answer.length > 0)
    .map(({ question, answer }) => ({
      question: question.replace(/^Q[:.] +/, ""),
      answer: renderTwin(answer),
      answerText: proseOf(answer),
    }));
}

function markLoneLine(block: RootContent, index: number, blocks: readonly RootContent[]): RootContent[] {
  if (block.type !== "paragraph") return [block];
  const [line, rest] = splitAt(block.children, /\n/) ?? [block.children, []];
  // What directly follows a heading that asks is its answer.
  const before = blocks[index - 1];
  const answers = before?.type === "heading" && ASKS.test(wordsOf(before.children));
  if (answers || !ASKS.test(wordsOf(line))) return [block];
  return [paragraph(line, "question"), ...(rest.length > 0 ? [paragraph(rest)] : [])];
}

function pairsIn(blocks: readonly RootContent[]): Pair[] {
  const pairs: Pair[] = [];
  let current: (Pair & { depth?: number }) | undefined;
  for (const block of blocks.flatMap((each) => (each.type === "definitionList" ? each.children : each))) {
    const asks = block.type === "heading" && ASKS.test(wordsOf(block.children));
    const isAnswering = current !== undefined && current.answer.length > 0 && ASKS.test(current.question);
    const isSubheading =
      block.type === "heading" && !asks && isAnswering && block.depth > (current?.depth ?? 6);
    const isTerm = block.type === "definitionTerm" && ASKS.test(wordsOf(block.children));
    if (
      block.type === "collapsible" &&
      !(current && ASKS.test(current.question) && !ASKS.test(wordsOf([block.children[0]])))
    ) {
      const [summary, ...answer] = block.children;
      pairs.push({ question: wordsOf([summary]), answer });
      current = undefined;
    } else if (
      (block.type === "heading" && !isSubheading) ||
      isTerm ||
      block.data?.className === "question"
    ) {
      current = {
        question: wordsOf([block]),
        answer: [],
        depth: block.type === "heading" ? block.depth : undefined,
      };
      pairs.push(current);
    } else if (block.type !== "thematicBreak") current?.answer.push(block);
  }
  return pairs;
}
