import type { Code, Construct, Extension, State } from "micromark-util-types";
import { TAG_ATTRIBUTES } from "../dialects/marks.ts";
import { onCharacters } from "../limits.ts";

declare module "micromark-util-types" {
  interface TokenTypeMap {
    marker: "marker";
    markerText: "markerText";
  }
}

const COMPONENT = String.raw`</?[A-Z][A-Z\d]*[a-z][\w.]*${TAG_ATTRIBUTES}\s*/?>`;
/** With JSX or Vue attributes, CommonMark takes a tag of HTML for text. */
const SCRIPTED_TAG = String.raw`<[a-z][\w-]*(?=[^<>]*(?:=\{|\s[@#]\w))${TAG_ATTRIBUTES}\s*/?>`;
const SHORTCODE = String.raw`\{\{[<%](?!/\*)(?:(?!\{\{[<%])[^])*?[>%]\}\}|\{%[^%\n]*%\}`;
const MDX_COMMENT = String.raw`\{/\*(?:(?!\{/\*)[^])*?\*/\}`;
const LEARN_INCLUDE = String.raw`\[!(?:INCLUDE|include|Include|code-[\w+#-]+) ?\[[^\]\n]*\]\([^)\n]*\)\]`;
const LEARN_INLINE = String.raw`:::(?:image|no-loc) (?:"[^"\n]*"|[^"\n:])*:::`;
const CODE_SHORTCODE = String.raw`\{\{< *(highlight|mermaid|code[\w-]*)\b[^\n]*?(?<!/)>\}\} *\n(?:(?!\{\{< *\1)[^])*?\{\{< */ *\1 *>\}\}`;
const CODE_COMPONENT = String.raw`<CodeBlock${TAG_ATTRIBUTES}\s*>\s*\{\x60(?:\\[^]|[^\x60\\])*\x60\}\s*</CodeBlock>`;
const PLAIN_LINES = String.raw`(?:[^\n#\x60].*\n)+?[ \t]*`;
const SNIPPET_LIST = String.raw`-+8<-+ *\n${PLAIN_LINES}-+8<-+`;
const MATH = String.raw`\$\$ *\n${PLAIN_LINES}\$\$`;
const IMPORT = String.raw`import (?:(?:type )?(?:[\w$]+,? *)?(?:\{[^{}]*\}|\* as [\w$]+)? *from *)?["'][^"'\n]+["'];?`;
const EXPORT = String.raw`export (?:const [\w$]+ =|function [\w$]+\(|default (?:function\b|\())(?:.|\n(?!\n\S))*`;

/** What stands on lines of its own. */
const BLOCK_MARKERS = [
  `:{3,}(?: *[a-zA-Z{].*)?`,
  String.raw`/{3,}(?: [a-z-]+(?: *\|.*)?)?`,
  "-+8<-+ .+",
  "<<< +[@./\\w].*",
  String.raw`\[\[(?:toc|TOC|_TOC_)\]\]|\[TOC\]`,
  CODE_SHORTCODE,
  CODE_COMPONENT,
  SNIPPET_LIST,
  MATH,
  `(?:(?:${COMPONENT}) *)+`,
  SHORTCODE,
  MDX_COMMENT,
  LEARN_INCLUDE,
  IMPORT,
  EXPORT,
];
const BLOCK = new RegExp(`^(?:${BLOCK_MARKERS.join("|")})[ \\t]*(?=\\n|$)`);
const INLINE = new RegExp(
  `^(?:${[COMPONENT, SCRIPTED_TAG, SHORTCODE, MDX_COMMENT, LEARN_INCLUDE, LEARN_INLINE].join("|")})`,
);

export const MAY_HAVE_MARKERS =
  /:::|\$\$|\/\/\/|-8<-|<<< |\[TOC\]|\[\[_?toc|<\/?[A-Z]|=\{|<[a-z][^<>]*\s[@#]\w|\{\{[<%]|\{%|\{\/\*|\[!(?:INCLUDE|[Ii]nclude|code-)|\[\[_?TOC|^(?:import|export) /m;

/** Bounds the search for the end of a marker that has none. */
const LONGEST_MARKER = 20_000;

/** Finds other tools' markers wherever micromark is not inside code. What they mean is decided on the tree. */
export function markerSyntax(text: string): Extension {
  return {
    flow: onCharacters(":/-<[{$ie", { ...matching(BLOCK, text), concrete: true }),
    text: onCharacters("<{[:", matching(INLINE, text)),
  };
}

function matching(pattern: RegExp, text: string): Construct {
  return {
    tokenize(effects, ok, nok) {
      const { offset, column } = this.now();
      const marker = pattern.exec(text.slice(offset, offset + LONGEST_MARKER))?.[0];
      const isStatement = marker !== undefined && /^[ie]/.test(marker);
      if (!marker || (isStatement && (this.interrupt || column > 1))) return nok;
      if (this.interrupt) return ok;

      const isOver = (code: Code): boolean => code === null || this.now().offset >= offset + marker.length;
      // micromark needs every line ending in a token of its own.
      const lineStart: State = (code) => {
        if (isOver(code)) {
          effects.exit("marker");
          return this.now().offset < offset + marker.length ? nok(code) : ok(code);
        }
        effects.enter(isLineEnding(code) ? "lineEnding" : "markerText");
        if (!isLineEnding(code)) return inLine(code);
        effects.consume(code);
        effects.exit("lineEnding");
        return lineStart;
      };
      const inLine: State = (code) => {
        if ((isOver(code) && code !== VIRTUAL_SPACE) || isLineEnding(code)) {
          effects.exit("markerText");
          return lineStart(code);
        }
        effects.consume(code);
        return inLine;
      };
      return (code) => {
        effects.enter("marker");
        return lineStart(code);
      };
    },
  };
}

/** micromark follows a tab with one of these for each further column. */
export const VIRTUAL_SPACE = -1;

export function isLineEnding(code: Code): boolean {
  return code !== null && code < -2;
}
