import { expect, test } from "vitest";
import { buildSite } from "../../support/cli.ts";
import { diagnose, hrefOf, page, pageIds } from "../../support/pages.ts";

const pagesNamed = (...names) => Object.fromEntries(names.map((name) => [name, "Text."]));

test("pages follow order, then the links on their folder's page, then name", async () => {
  const site = await buildSite({
    "g/index.md": "# G\n\n[z](z.md), then [deep](y/deep.md)",
    "g/last-by-name.md": page("order: 1"),
    ...pagesNamed("g/02-second.md", "g/z.md", "g/y/deep.md", "g/step10.md", "g/step9.md", "g/Apple.md"),
  });
  expect(pageIds(site)).toEqual([
    "index",
    "g",
    "g/last-by-name",
    "g/second",
    "g/z",
    "g/y",
    "g/y/deep",
    "g/apple",
    "g/step9",
    "g/step10",
  ]);
});

test("the settings come first, in either form, and unlisted pages join their folder", async () => {
  const site = await buildSite({
    "site.yaml": `navigation:
  - index.md
  - How to:
      - guides/b.md
  - label: Lookup
    path: reference
    children: [reference/z.md]
  - Forum: https://forum.example.test/
`,
    ...pagesNamed("index.md", "about.md", "guides/a.md", "guides/b.md", "reference/y.md", "reference/z.md"),
  });
  expect(pageIds(site)).toEqual([
    "index",
    "guides",
    "guides/b",
    "guides/a",
    "reference",
    "reference/z",
    "reference/y",
    "about",
  ]);
  const html = site.read("guides/a/index.html");
  expect(["How to", "Lookup", "Forum"].map((label) => hrefOf(html, label))).toEqual([
    "/guides/",
    "/reference/",
    "https://forum.example.test/",
  ]);
});

test("nav: false hides a page from other pages, and it is still built", async () => {
  const site = await buildSite({ "a.md": "Text.", "hidden.md": page("nav: false"), "z.md": "Text." });
  expect(site.read("a/index.html") + site.read("index.html")).not.toContain("/hidden/");
  expect(pageIds(site)).toEqual(["index", "a", "z", "hidden"]);
});

test("an entry that names no page is reported at its line", async () => {
  const [found] = await diagnose({
    "site.yaml": "navigation:\n  - guide.md\n  - More:\n      - giude.md\n",
    "guide.md": "Text.",
  });
  expect(found).toMatchObject({
    file: "site.yaml",
    line: 4,
    rule: "broken-navigation",
    message: expect.stringContaining('"guide.md"'),
  });
});
