import type { RootContent } from "mdast";
import { LimitError, MAX_DEPTH, TOO_DEEP } from "../limits.ts";
import type { PlacedMark } from "./marks.ts";

export type Item = RootContent | PlacedMark;

/** `children` is absent for a mark that has no partner. */
type Build = (mark: PlacedMark, children?: RootContent[]) => RootContent[];

/** Pairs opening marks with closing ones among siblings, and builds each pair from the inside out. */
export function nestMarks(items: readonly Item[], build: Build): RootContent[] {
  const nodes: RootContent[] = [];
  const partners = pairMarks(items);
  const open: { mark: PlacedMark; start: number; closer: number }[] = [];
  const add = (built: readonly RootContent[]): void => {
    for (const node of built) nodes.push(node);
  };
  const closeUpTo = (index: number): void => {
    for (let top = open.at(-1); top && top.closer <= index; top = open.at(-1)) {
      open.pop();
      add(build(top.mark, nodes.splice(top.start)));
    }
  };

  for (const [index, item] of items.entries()) {
    const closer = partners.get(index);
    if (item.type !== "mark") nodes.push(item);
    else if (closer === undefined) add(build(item));
    else if (item.edge === "close") closeUpTo(index);
    else if (open.push({ mark: item, start: nodes.length, closer }) > MAX_DEPTH) {
      throw new LimitError(TOO_DEEP, item.place.line);
    }
  }
  closeUpTo(items.length);
  return nodes;
}

/** The index of the closing mark, for both marks of each pair. */
function pairMarks(items: readonly Item[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: { mark: PlacedMark; index: number }[] = [];
  const closeFrom = (depth: number, closer: number): void => {
    // As in VitePress, a container that is never closed ends with whatever holds it.
    for (const { mark, index } of open.splice(depth)) {
      if (mark.syntax === "container") partners.set(index, closer);
    }
  };
  for (const [index, mark] of items.entries()) {
    if (mark.type !== "mark" || mark.edge === "whole") continue;
    if (mark.edge === "open") {
      open.push({ mark, index });
      continue;
    }
    const near = open.slice(-MAX_DEPTH * 2);
    const candidates = near.filter((opener) => closes(mark, opener.mark));
    const opener = candidates.findLast((each) => fenceOf(each.mark) === fenceOf(mark)) ?? candidates.at(-1);
    if (!opener) continue;
    partners.set(opener.index, index).set(index, index);
    closeFrom(open.lastIndexOf(opener), index);
  }
  closeFrom(0, items.length);
  return partners;
}

function closes(closer: PlacedMark, opener: PlacedMark): boolean {
  if (closer.syntax !== opener.syntax) return false;
  return closer.syntax === "container"
    ? closer.written[0] === opener.written[0]
    : closer.name === opener.name;
}

function fenceOf({ written }: PlacedMark): string | undefined {
  return /^[:/]+/.exec(written)?.[0];
}
