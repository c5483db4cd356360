import type { Colors } from "picocolors/types.js";
import { groupBy } from "../group-by.ts";
import type { Diagnostic } from "./diagnostic.ts";

/** How many lines one rule gets, unless all are asked for. */
const SHOWN = { warning: 10, error: 100 } as const;

export interface TextOptions {
  readonly all: boolean;
  readonly colors: Colors;
}

/** One line a diagnostic, by rule, with errors last, where a terminal leaves them in view. */
export function formatText(diagnostics: readonly Diagnostic[], options: TextOptions): string {
  const ordered = ["warning", "error"].flatMap((severity) =>
    diagnostics.filter((found) => found.severity === severity),
  );
  return [...groupBy(ordered, ({ rule }) => rule).values()]
    .map((ofRule) => `${formatRule(ofRule, options)}\n\n`)
    .join("");
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return `${countOf(errors, "error")}, ${countOf(diagnostics.length - errors, "warning")}`;
}

/** Writers' text must not move the cursor, or begin a line that a CI runner would obey. */
export function printable(text: string): string {
  return withoutControls(text).replace(/^(\s*)::/, "$1./::");
}

function withoutControls(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

function formatRule(diagnostics: readonly Diagnostic[], { all, colors }: TextOptions): string {
  const groups = [...groupBy(diagnostics, (found) => (all ? found : (found.subject ?? found))).values()];
  const { severity = "warning", rule } = diagnostics[0] ?? {};
  const shown = all ? groups : groups.slice(0, SHOWN[severity]);
  const label = severity === "error" ? colors.red(severity) : colors.yellow(severity);
  const lines = shown.flatMap(([first, ...others]) => {
    if (!first) return [];
    const place = colors.bold(printable(`${first.file}:${first.line}:${first.column}`));
    const repeats = others.length > 0 ? ` Also in ${countOf(others.length, "other place")}.` : "";
    return `${place} ${label}: ${withoutControls(first.message)}${repeats} ${colors.dim(`[${rule}]`)}`;
  });
  const hidden = groups.slice(shown.length).flat().length;
  if (hidden > 0)
    lines.push(colors.dim(`… and ${countOf(hidden, `more ${rule} ${severity}`)}. Add --all to list them.`));
  return lines.join("\n");
}
