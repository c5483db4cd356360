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
  if (/^-+8<-+ *\n/.test(written)) return readSnippetList(written, place, source);
  if (written.startsWith("$$")) return [readCode("latex", unwrapped(written.slice(2, -2)))];
  const [, tag, literal] = /^(<CodeBlock[^`]*>)\s*\{`([\s\S]*)`\}\s*<\/CodeBlock>$/.exec(written) ?? [];
  if (tag) {
    const { language = "", title } = readTag(tag).attributes;
    return [titledCode(language, title, (literal ?? "").replace(/\\([\\`$])/g, "$1"))];
  }
  if (written.startsWith("<")) return readHtmlBlock(written, place, source);
  if (/^(?::::|\/\/\/)/.test(written)) return [{ ...readContainer(written), place }];

  const [, opener, code] = /^(\{\{<.*>\}\}) *\n([\s\S]*)\{\{< *\/[^{]*$/.exec(written) ?? [];
  if (opener) {
    const { name, words, attributes } = readShortcode(opener);
    const named = name === "highlight" ? words[0] : name === "mermaid" ? name : "";
    const language = attributes.lang ?? attributes.language ?? named ?? "";
    return [titledCode(`${language} ${words[1] ?? ""}`, attributes.title ?? attributes.file, code ?? "")];
  }
  if (/^\{(?:\{|%)/.test(written)) return [{ ...readShortcode(written), place }];

  const [, name, path] = /^import (\w+) from ["'](.+\.\w+)["']/.exec(written) ?? [];
  if (name && path && /\.mdx?$/.test(path)) source.partials.set(name.toLowerCase(), path);
  else if (name && path) source.importedFiles.set(name, path);
  return [];
}

function titledCode(info: string, title: string | undefined, code: string): Item {
  const block = readCode(info, unwrapped(code));
  return { ...block, data: { ...block.data, title } };
}

function unwrapped(code: string): string {
  return dedented(code).replace(/^\n+/, "").trimEnd();
}

/** MkDocs's list of files between two `--8<--` lines. A `;` turns a line off. */
function readSnippetList(written: string, place: Place, source: Source): Item[] {
  return written
    .split("\n")
    .slice(1, -1)
    .flatMap((line, index) => {
      const include = /^\s*;/.test(line) ? undefined : readInclude(`--8<-- "${line.trim()}"`);
      return include ? expandInclude(include, { ...place, line: place.line + index + 1 }, source) : [];
    });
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
