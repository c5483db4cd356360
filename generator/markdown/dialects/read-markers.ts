import type { Place } from "../../diagnostics/diagnostic.ts";
import { readHtmlBlock } from "../html/block-html.ts";
import { readForeign } from "../html/foreign-element.ts";
import { dedented } from "../includes/excerpts.ts";
import { expandInclude } from "../includes/expand-include.ts";
import { readInclude } from "../includes/read-include.ts";
import { asBlocks, flattened, text } from "../nodes.ts";
import type { Source } from "../source.ts";
import { readCode } from "./code-fences.ts";
import { readContainer, readShortcode, readTag } from "./directive.ts";
import { withValues } from "./expressions.ts";
import type { Item } from "./nest-directives.ts";

const WHOLE_FOREIGN = /^<(svg|math)[\s>][\s\S]*<\/\1\s*>$/;

/** A marker or raw HTML that stands among blocks. What shows nothing, such as an import, gives nothing. */
export function readBlockMarker(written: string, place: Place, source: Source): Item[] {
  const include = readInclude(written);
  if (include) return expandInclude(include, place, source);
  if (/^-+8<-+ *\n/.test(written)) return readSnippetList(written, place, source);
  if (WHOLE_FOREIGN.test(written)) return asBlocks(readForeign(written, place, source));
  if (/^\{\{ *#/.test(written)) return [];
  const [, tag, literal] = /^(<CodeBlock[^`]*>)\s*\{`([\s\S]*)`\}\s*<\/CodeBlock>$/.exec(written) ?? [];
  if (tag) {
    const { language = "", title } = withValues({ ...readTag(tag), place }, source).attributes;
    return [titledCode(language, title, (literal ?? "").replace(/\\([\\`$])/g, "$1"))];
  }
  if (written.startsWith("<")) return readHtmlBlock(written, place, source);
  if (/^(?::::|\/\/\/)/.test(written)) return [{ ...readContainer(written), place }];

  const [, opener, code] =
    /^(\{\{<.*>\}\}|\{%.*%\}) *\n([\s\S]*)(?:\{\{< *\/|\{%-? *end)[^{]*$/.exec(written) ?? [];
  if (opener) {
    const { name, words, attributes } = readShortcode(opener);
    const named = name === "highlight" ? words[0] : name === "mermaid" ? name : "";
    const language = attributes.lang ?? attributes.language ?? named ?? "";
    return [
      titledCode(
        `${language} ${words[1]?.replace(/^linenos$/, "") ?? ""}`,
        attributes.title ?? attributes.file,
        code ?? "",
      ),
    ];
  }
  return /^\{(?:\{|%)/.test(written) ? [{ ...readShortcode(written), place }] : [];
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
  if (WHOLE_FOREIGN.test(written)) return readForeign(written, place, source);
  if (/^(?:<!--|\{\/\*|\{\{ *#)/.test(written)) return [];
  if (/^<[!?]/.test(written)) return [text(written)];
  const read = written.startsWith("<") ? readTag : written.startsWith(":") ? readContainer : readShortcode;
  return [{ ...read(written), place }];
}
