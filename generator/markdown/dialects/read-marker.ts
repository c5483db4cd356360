import type { Place } from "../../diagnostics/diagnostic.ts";
import { readHtmlBlock } from "../html/block-html.ts";
import { text } from "../nodes.ts";
import type { Source } from "../source.ts";
import { flattened } from "./build-mark.ts";
import { readCode } from "./code-fences.ts";
import { dedented } from "./excerpts.ts";
import { expandInclude, readInclude } from "./includes.ts";
import { readContainer, readShortcode, readTag } from "./marks.ts";
import type { Item } from "./nest-marks.ts";

/** A marker or raw HTML that stands among blocks. What shows nothing, such as an import, gives nothing. */
export function readBlockMarker(written: string, place: Place, source: Source): Item[] {
  const include = readInclude(written);
  if (include) return expandInclude(include, place, source);
  if (written.startsWith("<")) return readHtmlBlock(written, place, source);
  if (/^(?::::|\/\/\/)/.test(written)) return [{ ...readContainer(written), place }];

  const [, opener, code] = /^(\{\{<.*>\}\}) *\n([\s\S]*)\{\{< *\/[^{]*$/.exec(written) ?? [];
  if (opener) {
    const { name, words, attributes } = readShortcode(opener);
    const language = attributes.lang ?? attributes.language ?? (name === "highlight" ? words[0] : undefined);
    const title = attributes.title ?? attributes.file;
    const block = readCode(
      `${language ?? ""} ${words[1] ?? ""}`,
      dedented(code ?? "")
        .replace(/^\n+/, "")
        .trimEnd(),
    );
    return [{ ...block, data: { ...block.data, title } }];
  }
  if (/^\{(?:\{|%)/.test(written)) return [{ ...readShortcode(written), place }];

  const [, name, path] = /^import (\w+) from ["'](.+\.mdx?)["']/.exec(written) ?? [];
  if (name && path) source.partials.set(name.toLowerCase(), path);
  return [];
}

/** A marker or raw HTML that stands within a line. */
export function readInlineMarker(written: string, place: Place, source: Source): Item[] {
  const include = readInclude(written);
  if (include) return flattened(expandInclude(include, place, source));
  if (/^(?:<!--|\{\/\*)/.test(written)) return [];
  if (/^<[!?]/.test(written)) return [text(written)];
  const read = written.startsWith("<") ? readTag : written.startsWith(":") ? readContainer : readShortcode;
  return [{ ...read(written), place }];
}
