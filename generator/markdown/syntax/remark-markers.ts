import type { RootContent } from "mdast";
import type { Processor } from "unified";
import { TAG_ATTRIBUTES } from "../dialects/directive.ts";
import { addPatterns, LINE_END, type Pattern } from "./add-patterns.ts";

const COMPONENT = String.raw`</?[A-Z][A-Z\d]*[a-z][\w.]*${TAG_ATTRIBUTES}\s*/?>`;
/** With JSX or Vue attributes, CommonMark takes a tag of HTML for text. */
const SCRIPTED_TAG = String.raw`<[A-Za-z][\w-]*(?=[^<>]*(?:=\{|\s[@#]\w))${TAG_ATTRIBUTES}\s*/?>`;
const SHORTCODE = String.raw`\{\{[<%](?!/\*)(?:(?!\{\{[<%])[^])*?[>%]\}\}|\{%[^%\n]*%\}`;
const BOOK_HELPER = String.raw`\{\{ *#(?:include|rustdoc_include|playground|title) [^{}\n]+\}\}`;
const MDX_COMMENT = String.raw`\{/\*(?:(?!\{/\*)[^])*?\*/\}`;
const LEARN_INCLUDE = String.raw`\[!(?:INCLUDE|include|Include|code-[\w+#-]+) ?\[[^\]\n]*\]\([^)\n]*\)\]`;
const LEARN_INLINE = String.raw`:::(?:image|no-loc) (?:"[^"\n]*"|[^"\n:])*:::`;
const CODE_SHORTCODE = String.raw`\{\{< *(highlight|mermaid|code[\w-]*)\b[^\n]*?(?<!/)>\}\} *\n(?:(?!\{\{< *\1)[^])*?\{\{< */ *\1 *>\}\}`;
const CODE_TAG = String.raw`\{%-? *highlight [^%\n]*%\} *\n(?:(?!\{%-? *highlight)[^])*?\{%-? *endhighlight *-?%\}`;
const CODE_COMPONENT = String.raw`<CodeBlock${TAG_ATTRIBUTES}\s*>\s*\{\x60(?:\\[^]|[^\x60\\])*\x60\}\s*</CodeBlock>`;
const FOREIGN_ELEMENT = String.raw`<(svg|math)(?=[\s>])(?:(?!<\1[\s>]|\x60)[^])*?</\1\s*>`;
const SNIPPET_LIST = String.raw`-+8<-+ *\n(?:[^\n#\x60].*\n)+?[ \t]*-+8<-+`;
const IMPORT = String.raw`import (?:(?:type )?(?:[\w$]+,? *)?(?:\{[^{}]*\}|\* as [\w$]+)? *from *)?["'][^"'\n]+["'];?`;
const EXPORT = String.raw`export (?:(?:const|let|var) [\w$]+ *=|function [\w$]+\(|default (?:function\b|\())(?:\x60(?:\\[^]|[^\x60\\])+\x60|.|\n(?!\n\S))*`;

/** mkdocstrings names an object, and may indent its options in YAML. */
const API_OBJECT = String.raw`::: +[\w.]+ *(?:\n[ \t]+(?:options|handler|selection|rendering):.*(?:\n+[ \t]{2,}\S.*)*)`;
/** MyST puts a directive's options on the lines after it, and so do the blocks of PyMdown. */
const CONTAINER = String.raw`:{3,}(?: *\{[\w-]+\}.*(?:\n[ \t]*:[\w-]+:.*)+| *[a-zA-Z{].*)?`;
const BLOCK = String.raw`/{3,}(?: [a-z-]+(?: *\|.*)?(?:\n[ \t]{4,}[a-z_]+:(?: .*)?(?:\n[ \t]{4,}\S.*)*)?)?`;

const toNode = (value: string): RootContent => ({ type: "marker", value });

function marker(level: Pattern["level"], starts: string, sources: string[], longest?: number): Pattern {
  const pattern = new RegExp(`(?:${sources.join("|")})${level === "text" ? "" : LINE_END}`, "y");
  return { level, starts, pattern, longest, toNode };
}

const MARKERS: readonly Pattern[] = [
  marker("flow", ":", [API_OBJECT, CONTAINER]),
  marker("flow", "/", [BLOCK]),
  marker("flow", "-", ["-+8<-+ .+", SNIPPET_LIST]),
  marker("flow", "[", [String.raw`\[\[(?:toc|TOC|_TOC_)\]\]|\[TOC\]`, LEARN_INCLUDE]),
  marker("flow", "<", [FOREIGN_ELEMENT], Infinity),
  marker("flow", "<", ["<<<(?: +[@./\\w]|[@.]).*", CODE_COMPONENT, `(?:(?:${COMPONENT}) *)+`]),
  marker("flow", "{", [CODE_SHORTCODE, CODE_TAG], Infinity),
  marker("flow", "{", [SHORTCODE, BOOK_HELPER, MDX_COMMENT]),
  marker("statement", "ie", [IMPORT, EXPORT], Infinity),
  marker("text", "<", [FOREIGN_ELEMENT], Infinity),
  marker("text", "<", [COMPONENT, SCRIPTED_TAG]),
  marker("text", "{", [SHORTCODE, BOOK_HELPER, MDX_COMMENT]),
  marker("text", "[:", [LEARN_INCLUDE, LEARN_INLINE]),
];

/** Finds other tools' containers, components, shortcodes and includes. What each means is decided on the tree. */
export function remarkMarkers(this: Processor): undefined {
  addPatterns(this, MARKERS);
}
