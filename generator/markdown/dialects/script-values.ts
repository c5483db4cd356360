import type { Source } from "../source.ts";

const STRING = String.raw`\s*(["'\x60])((?:(?!\1)[^$])*)\1\s*`;
const NAMED_FILE = new RegExp(
  String.raw`^\{\s*(?:require|useBaseUrl|withBase)\(${STRING}\)(?:\.default)?\s*\}$`,
);

/** The file that an expression of JSX names, as `{require("./a.png").default}` or an imported `{chart}` does. */
export function fileInExpression(expression: string, source: Source): string | undefined {
  return NAMED_FILE.exec(expression)?.[2] ?? source.importedFiles.get(expression.slice(1, -1).trim());
}

/** Hugo's way to show a shortcode in code without running it. */
export function unescapeShortcodes(code: string): string {
  return code.includes("{{")
    ? code.replace(/(\{\{[<%])\/\*((?:(?!\{\{)[\s\S])*?)\*\/([>%]\}\})/g, "$1$2$3")
    : code;
}

/** The two expressions that stand for plain text: a space in JSX, and the title in VitePress or Docusaurus. */
export function fillExpressions(text: string, title: string | undefined): string {
  return text
    .replace(/\{(["']) \1\}/g, " ")
    .replace(/\{\{ *\$frontmatter\.title *\}\}|\{frontMatter\.title\}/g, (written) => title ?? written);
}
