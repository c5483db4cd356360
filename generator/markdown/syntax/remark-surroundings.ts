import type { Construct } from "micromark-util-types";
import type { Processor } from "unified";
import { addSyntax, onCharacters } from "./add-syntax.ts";

/** Tells the parser what the text alone does not show: whether indenting makes code, and what is defined elsewhere. */
export function remarkSurroundings(this: Processor): undefined {
  addSyntax(this, (_text, { data: { hasIndentedCode = true, outsideLabels = [] } }) => ({
    disable: { null: hasIndentedCode ? [] : ["codeIndented"] },
    text: outsideLabels.length > 0 ? onCharacters("[!", defining(outsideLabels)) : {},
  }));
}

/** It matches nothing. At the first bracket, it adds the labels to the parser's own lists. */
function defining(labels: readonly string[]): Construct {
  const pending = [...labels];
  return {
    tokenize(_effects, _ok, nok) {
      this.parser.gfmFootnotes ??= [];
      for (const label of pending.splice(0)) {
        if (label.startsWith("^")) this.parser.gfmFootnotes.push(label.slice(1));
        else this.parser.defined.push(label);
      }
      return nok;
    },
  };
}
