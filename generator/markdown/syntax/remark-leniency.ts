import type { Root } from "mdast";
import type { Processor } from "unified";
import { visitParents } from "unist-util-visit-parents";
import { VFile } from "vfile";
import { checkDepth } from "../limits.ts";
import { parserOf } from "./add-syntax.ts";
import { mask, unmask } from "./masks.ts";
import { respell } from "./respell.ts";

/** A Hugo shortcode as a link's destination, where CommonMark allows no spaces or angle brackets. */
const DESTINATION_SHORTCODE = /(?<=\]\(<?|\]: <?)\{\{[<%][^{}\n]*[>%]\}\}/g;

const OPENS_COMPONENT = /^(?:<([A-Z][\w.]*)[\s\S]*[^/]>$|<([A-Z]\w*)>$|\{\{[<%] *tab|::: ?(?:row|column)\b)/;

/** Reads what other tools accept and CommonMark does not. Only a text that has such a thing is parsed again. */
export function remarkLeniency(this: Processor): undefined {
  const parseText = parserOf(this);
  this.parser = (written, { data, history }) => {
    let text = written.replace(DESTINATION_SHORTCODE, mask);
    let hasIndentedCode = !data.isMdx;
    const parse = (): Root => {
      const file = new VFile({ value: text, history, data: { ...data, hasIndentedCode } });
      return checkDepth(parseText(text, file) as Root);
    };

    let tree = parse();
    if (hasIndentedCode && indentsComponents(tree, text)) {
      hasIndentedCode = false;
      tree = parse();
    }
    const respelt = respell(text, tree);
    if (respelt !== text) {
      text = respelt;
      tree = parse();
    }
    if (text !== written) unmask(tree);
    return tree;
  };
}

/** True if a component, shortcode or column outside code has its content on a line that is indented further. */
function indentsComponents(tree: Root, text: string): boolean {
  let lines: string[] | undefined;
  let found = false;
  visitParents(tree, "marker", ({ value, position }) => {
    const [opens, tag] = OPENS_COMPONENT.exec(value) ?? [];
    if (found || !position || !opens || (tag && !text.includes(`</${tag.slice(0, 2)}`))) return;
    lines ??= text.split("\n");
    const after = position.end.line;
    const next = lines.slice(after, after + 3).find((line) => line.trim()) ?? "";
    found = next.search(/[^ ]|\t/) >= position.start.column || /^\t/.test(lines[after] ?? "");
  });
  return found;
}
