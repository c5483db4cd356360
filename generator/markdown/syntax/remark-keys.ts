import type { RootContent } from "mdast";
import type { Processor } from "unified";
import { inlineElement, text } from "../nodes.ts";
import { addPatterns } from "./add-patterns.ts";

const KEY = String.raw`(?:[A-Za-z\d][\w-]*|"[^"\n]+"|'[^'\n]+')`;

/** The keys whose label is not their name with capitals. */
const LABELS = new Map(
  Object.entries({
    "arrow-up": "↑",
    "arrow-down": "↓",
    "arrow-left": "←",
    "arrow-right": "→",
    backslash: "\\",
    comma: ",",
    equal: "=",
    minus: "-",
    period: ".",
    plus: "+",
    semicolon: ";",
    slash: "/",
  }),
);

/** PyMdown's `++ctrl+alt+"My key"++`. */
export function remarkKeys(this: Processor): undefined {
  const pattern = new RegExp(String.raw`(?<![\w+])\+\+${KEY}(?:\+${KEY})*\+\+(?![\w+])`, "y");
  addPatterns(this, [{ level: "text", starts: "+", pattern, toNode }]);
}

function toNode(written: string): RootContent {
  const keys = [...written.matchAll(new RegExp(KEY, "g"))].map(([name]) => labelOf(name));
  const parts = keys.flatMap((label) => [text("+"), inlineElement("kbd", [text(label)])]);
  return inlineElement("span", parts.slice(1));
}

function labelOf(name: string): string {
  if (/^["']/.test(name)) return name.slice(1, -1);
  const words = name.toLowerCase().replaceAll("-", " ");
  return LABELS.get(name.toLowerCase()) ?? words.replace(/\b[a-z]/g, (first) => first.toUpperCase());
}
