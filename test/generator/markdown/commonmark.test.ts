import { tests } from "commonmark-spec";
import { raw } from "hast-util-raw";
import { expect, test } from "vitest";
import { buildFiles } from "../../support/snippets.ts";

/** Lockstep cleans HTML, and sanitising.test.ts says how. */
const RAW_HTML = ["HTML blocks", "Raw HTML"];

/** The examples that Lockstep reads in another way on purpose, by number. */
const PLACEHOLDER = "a word in angle brackets that nothing closes is prose, as in <your name>";
const AUTOLINK = "a bare address is a link, as on GitHub";
const EXCEPTIONS = {
  79: "a heading without words is left out, since an outline and a screen reader could not name it",
  201: PLACEHOLDER,
  353: "a no-break space after a list's marker is read as a space, since that comes of pasting",
  491: PLACEHOLDER,
  494: PLACEHOLDER,
  602: AUTOLINK,
  606: AUTOLINK,
  608: AUTOLINK,
  611: AUTOLINK,
  612: AUTOLINK,
};

const STRUCTURE = /^(?:p|h[1-6]|blockquote|ul|ol|li|pre|code|em|strong|a|img|hr|br)$/;

/** Words and the elements around them. The layout has the only h1, and adds anchors and frames of its own. */
function shapeOf(node) {
  if (node.type === "text") return node.value;
  const { tagName = "", properties = {}, children = [] } = node;
  if (properties.className?.includes("anchor")) return "";
  const inner = tagName === "img" ? (properties.alt ?? "") : children.map(shapeOf).join("");
  const name = tagName === "h1" ? "h2" : tagName;
  return STRUCTURE.test(name) ? ` <${name}> ${inner} </${name}> ` : inner;
}

const shape = (html) =>
  shapeOf(raw({ type: "root", children: [{ type: "raw", value: html.trim() }] }))
    .replace(/\s+/g, " ")
    .trim();

const examples = tests
  .filter(({ section }) => !RAW_HTML.includes(section))
  .map(({ number, markdown, html }) => ({
    number,
    markdown: markdown.replaceAll("→", "\t"),
    html: html.replaceAll("→", "\t"),
  }));
const { output } = await buildFiles(
  Object.fromEntries(
    examples.map(({ number, markdown }) => [
      `e${number}.md`,
      `---\ntitle: Example\ndescription: Lead.\n---\n${markdown}`,
    ]),
  ),
);

test("the examples of the CommonMark spec have its words and structure, but for the named exceptions", () => {
  const differing = examples.flatMap(({ number, markdown, html }) => {
    const [, body = ""] =
      /<div class="ls-prose">(.*)<\/div>.*?<\/article>/s.exec(output[`e${number}/index.html`]) ?? [];
    return shape(body) === shape(html) ? [] : [{ number, markdown, ours: shape(body), spec: shape(html) }];
  });
  expect(examples).toHaveLength(588);
  expect(differing.filter(({ number }) => !(number in EXCEPTIONS))).toEqual([]);
  expect(differing.map(({ number }) => String(number))).toEqual(Object.keys(EXCEPTIONS));
});
