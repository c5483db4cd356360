import { decodeString } from "micromark-util-decode-string";
import type { Place } from "../../diagnostics/diagnostic.ts";

/** One end of a container, in any tool's spelling. */
export interface Mark {
  readonly type: "mark";
  readonly syntax: "container" | "learn" | "tag" | "shortcode";
  /** In lower case. A container's closer has none. */
  readonly name: string;
  readonly edge: "open" | "close" | "whole";
  /** By lower-case name. */
  readonly attributes: Readonly<Record<string, string>>;
  /** The arguments that have no name. */
  readonly words: readonly string[];
  /** Markdown. */
  readonly title?: string;
  readonly written: string;
}

export interface PlacedMark extends Mark {
  readonly place: Place;
}

const BRACES = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}`;
const VALUE = `"[^"]*"|'[^']*'|${BRACES}`;

/** The attributes of HTML, JSX and Vue. */
export const TAG_ATTRIBUTES = String.raw`(?:\s+(?:[\w:@#.-]+(?:\s*=\s*(?:${VALUE}|[^\s"'<>{}]+?))?|${BRACES}))*`;

const ARGUMENT = new RegExp(
  String.raw`(?:([\w:@#.-]+)\s*=\s*)?(${VALUE}|\x60[^\x60]*\x60|\[[^\]]*\]|[^\s"']+)`,
  "g",
);

export function readArguments(text: string): Pick<Mark, "attributes" | "words"> {
  const attributes: Record<string, string> = Object.create(null);
  const words: string[] = [];
  for (const [, name, written = ""] of text.matchAll(ARGUMENT)) {
    const value = /^\{?(["'`])([\s\S]*)\1\}?$/.exec(written)?.[2] ?? written;
    if (name) attributes[name.toLowerCase()] ??= decodeEntities(value);
    else words.push(value);
  }
  return { attributes, words };
}

export function decodeEntities(text: string): string {
  return text.includes("&") ? text.replace(/&#?\w+;/g, decodeString) : text;
}

export function readTag(written: string): Mark {
  const [, slash, name = ""] = /^<(\/?)([\w.:-]*)/.exec(written) ?? [];
  const isWhole = written.endsWith("/>");
  const rest = written.slice(name.length + (slash ? 2 : 1), isWhole ? -2 : -1);
  const edge = slash ? "close" : isWhole ? "whole" : "open";
  return { type: "mark", syntax: "tag", name: name.toLowerCase(), edge, ...readArguments(rest), written };
}

/** Hugo's `{{< name >}}`, and the `{% name %}` of Liquid, Markdoc and GitBook. */
export function readShortcode(written: string): Mark {
  const inner = written.replace(/^\{(?:\{[<%]|%-?)|(?:[>%]\}|-?%)\}$/g, "").trim();
  const [start = "", closer, name = ""] = /^(\/\s*|end(?=[a-z]{2}))?([\w./-]*\w)?/.exec(inner) ?? [];
  const isWhole = /[\s"]\/$/.test(inner);
  const rest = inner.slice(start.length, isWhole ? -1 : undefined);
  const edge = closer ? "close" : isWhole ? "whole" : "open";
  return {
    type: "mark",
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
export function readContainer(written: string): Mark {
  const [, directive, end, parameters = ""] = LEARN_DIRECTIVE.exec(written) ?? [];
  if (directive) {
    const edge = end ? "close" : "whole";
    return { type: "mark", syntax: "learn", name: directive, edge, ...readArguments(parameters), written };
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
  const mark = { type: "mark", syntax: "container", name: name.toLowerCase(), edge, written } as const;
  return { ...mark, ...readArguments(braced), title: title || undefined };
}

/** The name by which a warning groups the uses of one piece of syntax. */
export function subjectOf({ syntax, name, written }: Mark): string {
  if (syntax === "tag") return `<${/[\w.:-]+/.exec(written)?.[0]}>`;
  if (syntax === "shortcode") return written.startsWith("{%") ? `{% ${name} %}` : `{{< ${name} >}}`;
  return `${written.slice(0, 3)}${name}`;
}
