import fc from "fast-check";
import { raw } from "hast-util-raw";
import { expect, test } from "vitest";
import { buildFiles, renderSnippets } from "../../support/snippets.ts";

const unsafe = [
  "<script>run()</script>",
  'Text <SCRIPT src="//example.test/run.js"></SCRIPT>.',
  "<style>p { run: 1 }</style>",
  '<img src="https://example.test/a.png" alt="A" onerror="run()">',
  "<div ONCLICK=run()>Text</div>",
  '<span @click="run()">Text</span>',
  "[Text](javascript:run())",
  "[Text](JaVa&#115;cript:run())",
  "[Text][a]\n\n[a]: vbscript:run()",
  '<a href="java&#9;script:run()">Text</a>',
  '<a href=" javascript:run()" title="A">Text</a>',
  "![Text](data:text/html,run())",
  '<video poster="javascript:run()"></video>',
  '<iframe src="javascript:run()"></iframe>',
  '<Card title="Text" href="javascript:run()" />',
  '{{< figure src="javascript:run()" alt="Text" >}}',
  '::: tip <b onmouseover="run()">Title</b>\nText\n:::',
  '<svg><a xlink:href="javascript:run()">A</a></svg>',
  '<form action="javascript:run()"><button formaction="javascript:run()">Text</button></form>',
];
const safe = [
  "Press <kbd>Ctrl</kbd> for H<sub>2</sub>O.",
  '<table><tbody><tr><td colspan="2">Cell</td></tr></tbody></table>',
];
const rendered = await renderSnippets([...unsafe, ...safe]);

test.each(unsafe)("%j is left out, and reported", (markdown) => {
  const { html, twin, found } = rendered.get(markdown);
  expect(html + twin).not.toContain("run");
  expect(found.map(({ rule }) => rule).join()).toMatch(/unsafe-html|unknown-syntax/);
});

test.each(safe)("%j is kept", (markdown) => {
  expect(rendered.get(markdown)).toMatchObject({ html: expect.stringContaining(markdown), found: [] });
});

test("front matter is cleaned like the body", async () => {
  const { output } = await buildFiles({
    "index.md": `---
description: <img src=a.png alt=A onerror=run()> [Text](javascript:run())
hero: { name: A, tagline: <script>run()</script>, actions: [{ text: Go, link: "javascript:run()" }] }
---`,
  });
  expect(output["index.html"] + output["index.md"]).not.toContain("run()");
});

test("a page that is left empty is reported", async () => {
  const { diagnostics } = await buildFiles({
    "a.md": "# Team\n\n<script setup>\nx()\n</script>\n\n<Team />\n",
  });
  expect(diagnostics.map(({ rule }) => rule).sort()).toEqual(["empty-page", "unknown-syntax", "unsafe-html"]);
});

function activeParts(node) {
  const { tagName = "", properties = {}, children = [] } = node;
  const attributes = Object.entries(properties).filter(
    ([name, value]) =>
      /^(?:on|style$)/i.test(name) || (/^(?:href|src)$/.test(name) && /^\s*javascript:/i.test(value)),
  );
  const tags = /^(?:script|style|iframe|svg|math|form|object|base|meta)$/.test(tagName) ? [tagName] : [];
  return [...tags, ...attributes, ...children.flatMap(activeParts)];
}

test("no mix of broken tags and markers gives a browser something to run", async () => {
  const pieces = [
    ..."<>\"'`[]()|\\ \n",
    ...["\n\n", "<script>", "</script>", "<!--", "-->", "<div ", "</div>", "<a href=", "</a>", "<img src=x "],
    ...["onerror=run()", "javascript:run()", "<svg>", "<math>", "<table>", "<pre>", "<details>", "<summary>"],
    ...[
      "\n::: tip ",
      "\n```",
      "\n## ",
      "{#",
      "}",
      "<Card title=",
      "/>",
      "{{< ",
      " >}}",
      "&lt;",
      "](",
      "![",
      "[^",
    ],
  ];
  const soup = fc
    .array(fc.constantFrom(...pieces), { minLength: 6, maxLength: 30 })
    .map((each) => each.join(""));
  const pages = await renderSnippets(fc.sample(soup, { seed: 20261225, numRuns: 300 }));
  for (const [markdown, { html }] of pages) {
    expect(activeParts(raw({ type: "root", children: [{ type: "raw", value: html }] })), markdown).toEqual(
      [],
    );
  }
});
