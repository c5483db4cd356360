import { posix } from "node:path";
import { readShortcode } from "../dialects/directive.ts";
import type { LineRange, Part } from "./excerpts.ts";

export interface Include extends Part {
  readonly path: string;
  /** Where a path such as `a/b.md` is looked for first. */
  readonly base: "root" | "file";
  /** A fence's info string, for a file that is shown as code. */
  readonly info?: string;
  /** True where the tool puts the file's lines in the include's place before it parses the page. */
  readonly isTextual?: boolean;
}

const SPELLINGS = [vitePressInclude, vitePressCode, pymdownSnippet, mdBookInclude, learnInclude];

/** The include that a marker or comment spells, if it is one. */
export function readInclude(written: string): Include | undefined {
  return SPELLINGS.reduce<Include | undefined>((found, read) => found ?? read(written), undefined);
}

/** `{{% include "a.md" %}}`, or Liquid's `{% include a.md %}`. */
export function readIncludeShortcode(written: string): Include | undefined {
  if (!/^\{(?:\{%|%-?) *include(?:_relative)? /.test(written)) return undefined;
  const { name, attributes, words } = readShortcode(written);
  const path = attributes.file ?? attributes.path ?? words[0] ?? "";
  const hasArguments = Object.keys(attributes).some((key) => key !== "file" && key !== "path");
  return hasArguments ? undefined : { path, base: name === "include" ? "root" : "file", isTextual: true };
}

export function languageOf(path: string): string {
  return posix.extname(path).slice(1) || "text";
}

export function rangeOf(...[from, to]: readonly (string | undefined)[]): LineRange {
  return [from ? Number(from) : undefined, to ? Number(to) : undefined];
}

function vitePressInclude(written: string): Include | undefined {
  const [, path, region, range, from, to] =
    /^<!--\s*@include:\s*(.+?)(?:#([^\s#{]+?))?(\{(\d*),(\d*)\})? *-->$/.exec(written) ?? [];
  const ranges = range ? [rangeOf(from, to)] : [];
  return path ? { path, base: "file", region, ranges, isTextual: true } : undefined;
}

function vitePressCode(written: string): Include | undefined {
  const [, file, region, marked, language, label] =
    /^<<< *([^#{[]+)(?:#([\w.-]+))? *(?:\{([\d,-]*) *([^\s}]*)[^}]*\})?(.*)$/.exec(written) ?? [];
  const path = file?.trim();
  if (!path) return undefined;
  const title = label?.trim() || `[${posix.basename(path)}]`;
  const info = `${language || languageOf(path)} ${marked ? `{${marked}}` : ""} ${title}`;
  return { path, base: "file", region, info, dedents: true };
}

/** `a.md:3` is from line 3 on, and `a.md:1:2,-3` the first two lines and the last three. */
function pymdownSnippet(written: string): Include | undefined {
  const [, path, region, lines] =
    /^-+8<-+[ \t]+["'](.+?)(?::([a-z][\w-]*)|:([\d:,-]*))?["']$/i.exec(written) ?? [];
  const ranges = lines?.split(",").map((range) => rangeOf(...range.split(":")));
  return path ? { path: path.trim(), base: "root", region, ranges, isTextual: true } : undefined;
}

/** `a.rs:3` is line 3 alone, and `a.rs:3:` from there on. */
function mdBookInclude(written: string): Include | undefined {
  const [, helper, target = ""] =
    /^\{\{ *#(include|rustdoc_include|playground) +(\S+?)(?: [^}]*)?\}\}$/.exec(written) ?? [];
  if (!helper) return undefined;
  const [path = "", from = "", to = from] = target.split(":");
  const part = /^\d*$/.test(from) ? { ranges: [rangeOf(from, to)] } : { region: from };
  return {
    path,
    base: "file",
    ...part,
    ...(helper === "playground" ? { info: "rust" } : { isTextual: true }),
  };
}

function learnInclude(written: string): Include | undefined {
  const [, info, path, region] =
    /^\[!(?:include|code-([\w+#-]+)) ?\[.*\]\(<?([^#?>")]+)(?:(?:#|\?name=)([\w-]+))?/i.exec(written) ?? [];
  return path ? { path: path.trim(), base: "file", region, info, dedents: true } : undefined;
}
