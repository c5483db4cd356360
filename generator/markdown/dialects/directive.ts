import { decodeString } from "micromark-util-decode-string";
import type { Place } from "../../diagnostics/diagnostic.ts";

/** One end of a container, component or shortcode, in any tool's spelling. */
export interface Directive {
  readonly type: "directive";
  readonly syntax: "container" | "learn" | "tag" | "shortcode";
  /** In lower case. A container's closer has none. */
  readonly name: string;
  readonly edge: "open" | "close" | "whole";
  /** By lower-case name. */
  readonly attributes: Readonly<Record<string, string>>;
  /** The attributes' names as they were written. */
  readonly names: readonly string[];
  /** The JavaScript of each attribute whose value stands in braces. */
  readonly expressions: Readonly<Record<string, string>>;
  /** The arguments that have no name. */
  readonly words: readonly string[];
  /** True for `::: package.Class`, which asks mkdocstrings for a reference. */
  readonly isApiObject?: boolean;
  readonly written: string;
}

export interface PlacedDirective extends Directive {
  readonly place: Place;
}

export const BRACES = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}`;
const VALUE = `"[^"]*"|'[^']*'|${BRACES}`;

/** The attributes of HTML, JSX and Vue. */
export const TAG_ATTRIBUTES = String.raw`(?:\s+(?:[\w:@#.-]+(?:\s*=\s*(?:${VALUE}|[^\s"'<>{}]+?))?|${BRACES}))*`;

const ARGUMENT = new RegExp(
  String.raw`(?:([\w:@#.-]+)\s*=\s*)?(${VALUE}|\x60[^\x60]*\x60|\[[^\]]*\]|[^\s"']+)`,
  "g",
);

export function readArguments(
  text: string,
): Pick<Directive, "attributes" | "names" | "expressions" | "words"> {
  const attributes: Record<string, string> = Object.create(null);
  const expressions: Record<string, string> = Object.create(null);
  const names: string[] = [];
  const words: string[] = [];
  for (const [, name, written = ""] of text.matchAll(ARGUMENT)) {
    const value = /^\{?(["'`])([\s\S]*)\1\}?$/.exec(written)?.[2] ?? written;
    if (!name) words.push(value);
    else if (!(name.toLowerCase() in attributes)) {
      names.push(name);
      attributes[name.toLowerCase()] = decodeEntities(value);
      if (written.startsWith("{")) expressions[name.toLowerCase()] = written.slice(1, -1);
    }
  }
  return { attributes, names, expressions, words };
}

/** The attributes as a component gets them: by either spelling, and with a tag's flags. */
export function propsOf({ syntax, attributes, names, words }: Directive): Record<string, string> {
  const flags = syntax === "shortcode" ? [] : words.flatMap((flag) => [flag, flag.toLowerCase()]);
  return {
    ...Object.fromEntries(flags.map((flag) => [flag, ""])),
    ...attributes,
    ...Object.fromEntries(names.map((name) => [name, attributes[name.toLowerCase()] ?? ""])),
  };
}

export function decodeEntities(text: string): string {
  return text.includes("&") ? text.replace(/&#?\w+;/g, decodeString) : text;
}

export function readTag(written: string): Directive {
  const [, slash, name = ""] = /^<(\/?)([\w.:-]*)/.exec(written) ?? [];
  const isWhole = written.endsWith("/>");
  const rest = written.slice(name.length + (slash ? 2 : 1), isWhole ? -2 : -1);
  const edge = slash ? "close" : isWhole ? "whole" : "open";
  return {
    type: "directive",
    syntax: "tag",
    name: name.toLowerCase(),
    edge,
    ...readArguments(rest),
    written,
  };
}

/** Hugo's `{{< name >}}`, and the `{% name %}` of Liquid, Markdoc and GitBook. */
export function readShortcode(written: string): Directive {
  const inner = written.replace(/^\{(?:\{[<%]|%-?)|(?:[>%]\}|-?%)\}$/g, "").trim();
  const [start = "", closer, name = ""] = /^(\/\s*|end(?=[a-z]{2}))?([\w./-]*\w)?/.exec(inner) ?? [];
  const isWhole = /[\s"]\/$/.test(inner);
  const rest = inner.slice(start.length, isWhole ? -1 : undefined);
  const edge = closer ? "close" : isWhole ? "whole" : "open";
  return {
    type: "directive",
    syntax: "shortcode",
    name: name.toLowerCase(),
    edge,
    ...readArguments(rest),
    written,
  };
}

const LEARN_DIRECTIVE =
  /^:::\s*(image|row|column|moniker|zone|code|no-loc|video)(-end)?(?![\w-])(.*?)(?::::)?$/;

/** `::: tip Title`, `:::note[Title]{…}`, `:::{note}`, `/// note | Title`, and the directives of Microsoft Learn. */
export function readContainer(lines: string): Directive {
  const [written = "", ...options] = lines.split("\n");
  const [, directive, end, parameters = ""] = LEARN_DIRECTIVE.exec(written) ?? [];
  if (directive) {
    const edge = end ? "close" : "whole";
    return {
      type: "directive",
      syntax: "learn",
      name: directive,
      edge,
      ...readArguments(parameters),
      written,
    };
  }
  const [start = "", name = ""] = /^[:/]+\s*(?:\{\.?)?([\w.-]*)\}?/.exec(written) ?? [];
  const isWhole = name !== "" && written.endsWith(":::");
  const rest = written
    .slice(start.length)
    .replace(isWhole ? /:{3,}$/ : /^$/, "")
    .trim();
  const [, label = "", braced = ""] =
    /^([\s\S]*?)(?:\{((?:[.#]?[\w-]+=|[.#]|open)[^{}]*)\})?$/.exec(rest) ?? [];
  const title = (/^\[(.*)\]$/.exec(label.trim())?.[1] ?? label.replace(/^\|/, "")).trim();
  const edge = name ? (isWhole ? "whole" : "open") : "close";
  const { attributes, ...others } = readArguments(braced);
  const given = { ...optionsIn(options), ...attributes, ...(title && { title }) };
  const isApiObject =
    written.startsWith(":::") && (/^::: +\w+\.[\w.]+\s*$/.test(written) || /^\s*\w+:/.test(options[0] ?? ""));
  return {
    type: "directive",
    syntax: "container",
    name: name.toLowerCase(),
    edge: isApiObject ? "whole" : edge,
    ...others,
    attributes: given,
    isApiObject,
    written,
  };
}

/** PyMdown's `type: warning`, and MyST's `:class: tip`. */
function optionsIn(lines: readonly string[]): Record<string, string> {
  const pairs = lines.flatMap((line) => {
    const [, name, value = ""] = /^\s*:?([\w-]+): *["']?(.*?)["']?\s*$/.exec(line) ?? [];
    // Their `name` is a target for links, and no title.
    return name && name !== "name" ? [[name.toLowerCase(), value]] : [];
  });
  return Object.fromEntries(pairs);
}

/** The name by which a warning groups the uses of one piece of syntax. */
export function subjectOf({ syntax, name, written }: Directive): string {
  if (syntax === "tag") return `<${/[\w.:-]+/.exec(written)?.[0]}>`;
  if (syntax === "shortcode") return written.startsWith("{%") ? `{% ${name} %}` : `{{< ${name} >}}`;
  return `${written.slice(0, 3)}${name}`;
}
