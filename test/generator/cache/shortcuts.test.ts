import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseInWorkers } from "../../../generator/cache/parse-in-workers.ts";
import { parsePage } from "../../../generator/markdown/parse-page.ts";
import { diskIncludes } from "../../../generator/sources/disk-includes.ts";
import { contentFolder } from "../../../generator/sources/read-content.ts";
import { readProject } from "../../../generator/sources/read-project.ts";
import { CORPORA, corpusFolder, lacksShared } from "../../support/needs.ts";

describe.skipIf(lacksShared())("the compiled workers give the bytes of the plain path", () => {
  test.each(CORPORA)("on %s", async (name) => {
    const { folder, pages } = readProject(contentFolder(corpusFolder(name))).content;
    const includes = diskIncludes(folder, ".");
    const differing = [];
    let compared = 0;
    await parseInWorkers(pages, { folder, includeRoot: "." }, (input, json) => {
      compared++;
      const plain = JSON.stringify(parsePage(input, includes, { shortcuts: false }));
      if (JSON.stringify(JSON.parse(json).page) !== plain) differing.push(input.source);
    });
    expect(differing).toEqual([]);
    expect(compared).toBe(pages.length);
  });
});

const noIncludes = { root: ".", read: () => ({ problem: "missing" }) };

function expectSameBothWays(text) {
  const input = { path: "a.md", source: "a.md", text, ownsFolder: false };
  expect(parsePage(input, noIncludes)).toEqual(parsePage(input, noIncludes, { shortcuts: false }));
}

const joined = (pieces, separator, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(separator));

const INLINE = [
  ..."  \n*_`[]()!<>&#|~\\:-+=.1é字",
  ...["word", "word", "a_b", "snake_case", "**bold**", "*slant*", "**`code`**", "`code`", "`a]:`", "\\\n"],
  ...["[text](b.md)", "[**text**](https://example.test/a)", "<https://example.test>", "&amp;", "&#32;"],
  ...["~~gone~~", "www.example.test", "<b>", "</b>", "<kbd>K</kbd>"],
];

const LINES = [
  ...[
    "",
    "",
    "",
    "Text.",
    "# One",
    "## Two",
    "- item",
    "  more",
    "    deep",
    "\ttab",
    "> quote",
    "***",
    "===",
  ],
  ...["```", "```", "```js", "````", "  ```", "~~~", "| a | b |", "| - | - |", "[x](missing.md)", "[ref]"],
  ...["[ref]: b.md", "Note[^1]", "[^1]: Note.", "- [ ] task", "<div>", "</div>", "<!--", "-->", "<pre>"],
  ...["::: tip", ":::", "!!! note", '=== "Tab"', ": definition", "<Tabs>", "</Tabs>", "{/*", "*/}"],
  ...["{{< highlight go >}}", "{{< /highlight >}}"],
];

test("any run of inline syntax is the same both ways, in a paragraph, a heading, a list and a cell", () => {
  fc.assert(
    fc.property(joined(INLINE, "", 6), (run) =>
      expectSameBothWays(`Lead.\n\n${run}\n\n## ${run}\n\n- ${run}\n\n| a |\n| - |\n| ${run} |\n`),
    ),
    { seed: 20261225, numRuns: 600 },
  );
});

test("any run of block syntax is the same both ways", () => {
  fc.assert(fc.property(joined(LINES, "\n", 20), expectSameBothWays), { seed: 20261225, numRuns: 600 });
});

test("a page long enough to be read in pieces is the same both ways", () => {
  const filler = `\n\n${"word ".repeat(850)}\n\nText.\n`;
  const stretches = fc.array(joined(LINES, "\n", 8), { minLength: 3, maxLength: 4 });
  fc.assert(
    fc.property(stretches, (parts) => expectSameBothWays(parts.join(filler))),
    { seed: 20261225, numRuns: 60 },
  );
});
