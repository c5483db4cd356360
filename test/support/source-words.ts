import { nameToEmoji } from "gemoji";

/* The sources are read here with patterns alone, so that a fault of the parser cannot hide itself. */

export const FRONT_MATTER = /^\s*(---|\+\+\+) *\n.*?\n\1 *(?=\n|$)/s;
export const FENCE =
  /^[ \t>]*(?:(?:[-*:]|\d+\.) +)?(`{3,}(?!.*`)|~{3,}).*\n(?:.*\n)*?(?:[ \t>]*\1[`~]*[ \t]*$|.*(?![\s\S]))/gm;
export const CODE_SPAN = /(?<![`\\])(`+)(?!`)(?:.|\n(?!\n))+?(?<!`)\1(?!`)/;

/** What is not prose. Each match divides a paragraph's words. */
const NOT_PROSE = [
  /<!--[\s\S]*?-->|\{\/\*[\s\S]*?\*\/\}/,
  /<script[\s\S]*?<\/script>|<style[\s\S]*?<\/style>|<svg[\s\S]*?<\/svg>/,
  /^import .*["'];?$/,
  /<\/?[a-zA-Z](?:"[^"]*"|=\{\[[\s\S]*?\]\}|[^<>])*>/,
  /\{\{[<%][\s\S]*?[>%]\}\}(?:\{[\w-]+="[^"\n]*"\})?/,
  /^[ \t>]*(?:::: *(?:image|moniker|column).*|(?::{3,}|!!!|\?\?\?\+?) *[\w-]*)|:::image .*/,
  /^[ \t>]*(?:<<<|--8<--|\[\[toc\]\]).*|\[!(?:INCLUDE|include|code-).*?\)\]|\[![A-Za-z]+(?: [^\]]*)?\]/,
  /\{[:#. ][^{}\n]*\}|^[ \t]*\{[^{}\n]*=[^{}\n]*\}$/,
  /^[ \t>]*\[(?!\^)[^\]\n]+\]:\s.*|\[\^[^\]]+\]/,
  /\]\((?:[^()\n]|\([^()\n]*\))*\)|\]\[[^\]\n]*\]|[\]@]|https?:\/\/|www\./,
  new RegExp(`:(?:${Object.keys(nameToEmoji).join("|").replace("+", "\\+")}|material-[\\w-]+):`),
  /\$\$[^$]+\$\$/,
  /&#?\w+;|^[ \t>]*(?:[-*] +)?(?:\d+[.)]|\[[ x]\]) /,
];
const SPAN_OR_NOT_PROSE = new RegExp([CODE_SPAN, ...NOT_PROSE].map(({ source }) => source).join("|"), "gm");

export const lettersOf = (text) =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The runs of words in a page's paragraphs, headings, items and cells. */
export function passagesOf(markdown) {
  return markdown
    .replace(FRONT_MATTER, "")
    .replace(FENCE, "\n")
    .replace(SPAN_OR_NOT_PROSE, (match, ticks) => (ticks ? match : "\n\n"))
    .split(/\n[ \t>]*\n|\n(?=[ \t>]*(?:[#|]|[-*+:] ))|(?<=^#.*)\n/m)
    .filter(lettersOf);
}
