import type { RootContent } from "mdast";
import type { Place } from "../../diagnostics/diagnostic.ts";
import { type PlacedMark, subjectOf } from "../dialects/marks.ts";
import { fileInExpression } from "../dialects/script-values.ts";
import { type InlineElement, type Tag, text } from "../nodes.ts";
import { linkTo, reportMissingAlt, splitColourScheme, takeUrl } from "../references.ts";
import { report, reportUnknown, type Source } from "../source.ts";
import { ALLOWED_ATTRIBUTES, STAND_INS } from "./allowed-html.ts";

const FLAGS = new Set(["controls", "loop", "muted", "playsinline", "reversed", "open"]);

/** An allowed tag with only its allowed attributes, and holes for its URLs. */
export function cleanTag(mark: PlacedMark, source: Source, linkText = ""): Tag {
  const name = STAND_INS.get(mark.name) ?? mark.name;
  if (mark.edge === "close") return { name, closes: true, attributes: {} };
  const { attributes: written, words, place } = mark;
  const handler = Object.keys(written).find((key) => /^(?:on[a-z]{3}|@|v-on:)/.test(key));
  if (handler) {
    report(
      source,
      "unsafe-html",
      place,
      `The event handler ${handler} was left out. Pages run no scripts of their own.`,
      handler,
    );
  }
  if (name === "img" && written.alt === undefined) reportMissingAlt(written.src ?? "", place, source);

  const attributes: Record<string, string> = {};
  for (const allowed of [...(ALLOWED_ATTRIBUTES[name] ?? []), ...(ALLOWED_ATTRIBUTES["*"] ?? [])]) {
    const key = allowed.toLowerCase();
    const isSet = key in written || words.some((word) => word.toLowerCase() === key);
    const value = FLAGS.has(key)
      ? isSet
        ? ""
        : undefined
      : cleanValue(key, written[key], { ...place, text: linkText }, source);
    if (value !== undefined) attributes[key] = value;
  }
  // Without autoplay, a video could never be started.
  if (name === "video" || name === "audio") attributes.controls = "";
  const className = classesOf(mark);
  if (className) attributes.class = className;
  const id = (written.id ?? (name === "a" ? written.name : undefined))?.trim().replace(/\s+/g, "-");
  return { name, closes: false, attributes, id: id ? { value: id, place } : undefined };
}

function cleanValue(
  key: string,
  written: string | undefined,
  use: Place & { text: string },
  source: Source,
): string | undefined {
  // Braces hold an expression of JSX.
  const isExpression = written !== undefined && /^\{[^{]/.test(written);
  const value = isExpression ? fileInExpression(written, source) : written;
  if (isExpression && !value && (key === "src" || key === "href")) reportUnknown(source, use, `${key}={…}`);
  if (value === undefined) return undefined;
  const take = (url: string): string | undefined =>
    takeUrl(splitColourScheme(url).file, { ...use, kind: key === "href" ? "link" : "image" }, source);
  if (key === "href" || key === "src" || key === "poster") return take(value);
  if (key === "width" || key === "height") return /^(\d+)(?:px)?$/.exec(value)?.[1];
  if (key !== "srcset") return value;
  const candidates = [...value.matchAll(/([^\s,]\S*?)(?:,(?=\s)|\s+([\d.]+[wx])|\s|$)/g)].flatMap(
    ([, url = "", size]) => {
      const taken = take(url);
      return taken ? `${taken} ${size ?? ""}`.trim() : [];
    },
  );
  return candidates.join(", ") || undefined;
}

function classesOf({ name, attributes }: PlacedMark): string {
  const align = name === "center" ? "center" : attributes.align?.toLowerCase();
  const written = (attributes.class ?? attributes.classname ?? "")
    .split(/\s+/)
    .filter((each) => /^[\w-]+$/.test(each));
  const aligned = align && /^(?:left|center|right)$/.test(align) ? `align-${align}` : undefined;
  return [...new Set([...written, aligned, splitColourScheme(attributes.src ?? "").className])]
    .filter(Boolean)
    .join(" ");
}

/** Reports a tag that is not shown. An embedded page becomes a link to it. */
export function leaveOut(mark: PlacedMark, source: Source): RootContent[] {
  const { name, edge, attributes, place } = mark;
  if (edge === "close") return [];
  if (name === "script" || name === "style") {
    const remedy =
      name === "style" ? "Put the rules in the theme's extra CSS." : "Pages run no scripts of their own.";
    report(source, "unsafe-html", place, `A <${name}> was left out. ${remedy}`, `<${name}>`);
  } else reportUnknown(source, place, subjectOf(mark));
  const url = name === "iframe" || name === "embed" ? attributes.src : undefined;
  return url
    ? linkTo(url, [text(attributes.title ?? (/^(?:https?:|[^:]*$)/.test(url) ? url : ""))], place, source)
    : [];
}

export function emptyAnchor(id: string, place: Place): InlineElement {
  const tag = { name: "span", closes: false, attributes: {}, id: { value: id, place } };
  return { type: "inlineElement", tag, children: [] };
}
