import type { RootContent } from "mdast";
import { LimitError } from "../limits.ts";
import { walk } from "../nodes.ts";

/** A fence at the margin, its lines, and the start of the first line that could close it. */
const FENCE = /(?<=^|\n)(```[^`\n]*\n)([\s\S]*?)((?<=\n) {0,3}```)/g;

/** A noncharacter, which content cannot hold. */
const STAND_IN = "\uFDD5";

/** These markers run over lines until their ending, which might have stood among the lines that were taken out. */
const OPEN_ENDED_MARKER = /(?:^|[\s>])(?:<\/?[A-Z]|\{[{/])|^(?:import|export) /m;

/**
 * The parser spends as long on a line of code as on a line of prose, only to hand it back unchanged. So it is given
 * one short line for each block, and the code is put back afterwards. If one was no code block, it reads the whole.
 */
export function parseAroundCode(text: string, parse: (text: string) => RootContent[]): RootContent[] {
  const bodies: string[] = [];
  const rest = text.replace(FENCE, (whole, opening: string, lines: string, closing: string) => {
    if (!lines) return whole;
    bodies.push(lines.slice(0, -1));
    return `${opening}${STAND_IN}\n${closing}`;
  });
  if (bodies.length === 0 || OPEN_ENDED_MARKER.test(rest)) return parse(text);
  try {
    const nodes = parse(rest);
    if (nodes.filter(isStandIn).length === bodies.length) return restore(nodes, bodies);
  } catch (error) {
    // The second reading throws it again, with its true line.
    if (!(error instanceof LimitError)) throw error;
  }
  return parse(text);
}

function isStandIn(node: RootContent): node is Extract<RootContent, { type: "code" }> {
  return node.type === "code" && node.value === STAND_IN;
}

/** Of the positions, it corrects those that are used: where each node starts, and where each block ends. */
function restore(nodes: RootContent[], bodies: readonly string[]): RootContent[] {
  let [next, lines, length] = [0, 0, 0];
  for (const node of nodes) {
    walk([node], ({ position }) => {
      if (position) position.start.line += lines;
    });
    if (isStandIn(node)) {
      node.value = bodies[next++] ?? "";
      lines += node.value.split("\n").length - 1;
      length += node.value.length - STAND_IN.length;
    }
    if (node.position?.end.offset) node.position.end.offset += length;
  }
  return nodes;
}
