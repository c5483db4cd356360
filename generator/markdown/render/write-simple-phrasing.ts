import type { RootContent } from "mdast";

/** Text without any of these needs no escape in the middle of a line. An underscore well inside a word needs none. */
const SPECIAL_IN_TEXT = /[\\`*[\]<|~\r]|&(?! )|[!#]$|(?<![^\W_]{2})_|_(?![^\W_]{2})/;
const SPECIAL_IN_CODE = /[`|\n\r]|^ | $|^$/;
const SPECIAL_IN_URL = /[\s\p{Cc}()<&|\\]|^$/u;

/** What could begin a block or a definition, and white space that a parser would drop. */
const SPECIAL_IN_LINES = /(?:^|\n)(?:[-+=>:#\s]|\d+[.)]|$)|\s(?:\n|$)|\]:/;

/** Beside these, and at either end, asterisks open and close emphasis whatever it holds. */
const SAFE_NEIGHBOUR = /^[ \n.,;:()"'?/-]?$/;

/**
 * A paragraph's, heading's or cell's content as `mdast-util-to-markdown` writes it, in a tenth of the time.
 * Gives nothing for content that might need an escape.
 */
export function writeSimplePhrasing(nodes: readonly RootContent[]): string | undefined {
  const written = write(nodes, false);
  return written === undefined || SPECIAL_IN_LINES.test(written) ? undefined : written;
}

function write(nodes: readonly RootContent[], isEmphasised: boolean): string | undefined {
  let all = "";
  let before = "";
  for (const node of nodes) {
    const written = writeNode(node, isEmphasised);
    if (!written || (before && !mayMeet(before.slice(-1), written.charAt(0)))) return undefined;
    all += written;
    before = written;
  }
  return all;
}

function mayMeet(last: string, first: string): boolean {
  if (last === "*") return SAFE_NEIGHBOUR.test(first);
  if (first === "*") return SAFE_NEIGHBOUR.test(last);
  return last !== "`" || first !== "`";
}

function writeNode(node: RootContent, isEmphasised: boolean): string | undefined {
  switch (node.type) {
    case "text":
      return SPECIAL_IN_TEXT.test(node.value) ? undefined : node.value;
    case "inlineCode":
      return SPECIAL_IN_CODE.test(node.value) ? undefined : `\`${node.value}\``;
    case "break":
      return isEmphasised ? undefined : "\\\n";
    case "link": {
      const label = node.title || SPECIAL_IN_URL.test(node.url) ? "" : write(node.children, isEmphasised);
      // A link whose text is its address is written in angle brackets.
      return label && !node.url.endsWith(label) ? `[${label}](${node.url})` : undefined;
    }
    case "emphasis":
    case "strong": {
      const content = isEmphasised ? undefined : write(node.children, true);
      const stars = node.type === "strong" ? "**" : "*";
      return content && content === content.trim() ? stars + content + stars : undefined;
    }
    default:
      return undefined;
  }
}
