import type { Code, Construct, Extension, State, Tokenizer } from "micromark-util-types";
import { onCharacters } from "../limits.ts";
import { isLineEnding, VIRTUAL_SPACE } from "./marker-syntax.ts";

declare module "micromark-util-types" {
  interface TokenTypeMap {
    indented: "indented";
    indentedOpener: "indentedOpener";
    indentedPrefix: "indentedPrefix";
  }
  interface ContainerState {
    bodyIndent?: number;
  }
}

/** An admonition, a collapsible or a tab of MkDocs, or the colon that begins a definition. */
const OPENER =
  /(?:!!!|\?\?\?\+?) ?[a-zA-Z][\w-]*(?: .*)?(?=\n|$)|===[+!]{0,2} +["'].*["'][ \t]*(?=\n|$)|:(?: {1,3}|\t)(?=\S)/y;
const NEXT_INDENT = /\n(?:[ \t]*\n)*([ >]*\t?)/y;

export const MAY_HAVE_INDENTED = /!!!|\?\?\?|===[+!]{0,2} +["']|(?:^|[ >]):[ \t]/m;

/** Containers whose body is indented under their first line, like a list item's, and so is not code. */
export function indentedSyntax(text: string): Extension {
  const container: Construct = {
    continuation: { tokenize: continueBody },
    exit: (effects) => void effects.exit("indented"),
    tokenize(effects, ok, nok) {
      const { offset, column } = this.now();
      OPENER.lastIndex = offset;
      const opener = OPENER.exec(text)?.[0];
      if (!opener || !this.containerState) return nok;

      const before = this.events.at(-1)?.[1];
      const margin = before?.type === "linePrefix" ? before.end.column - before.start.column : 0;
      const end = offset + opener.length;
      const step = opener.startsWith(":") ? opener.replace("\t", "   ").length : bodyStep(text, end, column);
      this.containerState.bodyIndent = margin + step;

      const inOpener: State = (code) => {
        if (this.now().offset >= end && code !== VIRTUAL_SPACE) {
          effects.exit("indentedOpener");
          return ok(code);
        }
        effects.consume(code);
        return inOpener;
      };
      return (code) => {
        effects.enter("indented", { _container: true });
        effects.enter("indentedOpener");
        return inOpener(code);
      };
    },
  };
  return { document: onCharacters("!?=:", container) };
}

/** MkDocs asks for four spaces. Writers also use two or three. */
function bodyStep(text: string, openerEnd: number, column: number): number {
  NEXT_INDENT.lastIndex = openerEnd;
  const step = (NEXT_INDENT.exec(text)?.[1] ?? "").replace("\t", "    ").length - (column - 1);
  return step === 2 || step === 3 ? step : 4;
}

const continueBody: Tokenizer = function (effects, ok, nok) {
  const wanted = this.containerState?.bodyIndent ?? 0;
  let seen = 0;
  const inPrefix: State = (code) => {
    if (seen < wanted && isSpace(code)) {
      if (seen++ === 0) effects.enter("indentedPrefix");
      effects.consume(code);
      return inPrefix;
    }
    if (seen > 0) effects.exit("indentedPrefix");
    return seen === wanted || code === null || isLineEnding(code) ? ok(code) : nok(code);
  };
  return inPrefix;
};

function isSpace(code: Code): boolean {
  return code === 32 || code === -2 || code === VIRTUAL_SPACE;
}
