import { describe, expect, test } from "vitest";
import { lockstep } from "../../support/cli.ts";
import { makeFolder, readFolder } from "../../support/folders.ts";
import { page } from "../../support/pages.ts";
import { buildFiles } from "../../support/snippets.ts";

const asPages = (texts) => Object.fromEntries(texts.map((text, index) => [`p${index}.md`, text]));
const numbered = (rows) => rows.map((row, index) => [...row, `p${index}`]);

describe("a page's facts", async () => {
  const cases = [
    [
      page("Title: A\nLast-Verified: 2026-03-01\nproductVersion: 1.10"),
      { title: "A", lastVerified: "2026-03-01", productVersion: "1.10" },
    ],
    [
      '+++\ntitle = "A"\nlast_verified = 2026-03-01\nproduct_version = 1.10\n+++\nText.',
      { title: "A", lastVerified: "2026-03-01", productVersion: "1.10" },
    ],
    [page('{ "title": "A", "audience": ["x", "y"] }'), { title: "A", audience: ["x", "y"] }],
    [page("title: 007\naudience: x, y"), { title: "007", audience: ["x", "y"] }],
    [
      page('title: "Limits: uploads"\nlayout: doc\ntype: docs\ntags: [a]'),
      { title: "Limits: uploads", type: "page" },
    ],
    [
      page("title:\ndescription: ~", "# From *here*\n\nFirst `one`.\n\nSecond."),
      { title: "From here", description: "First one." },
    ],
    [page("description: >\n  Two\n  lines."), { description: "Two lines." }],
    [page("aliases: [CI/CD, /old/path/]"), { aliases: ["CI/CD"] }],
    [
      '{\n  "title": "Bare",\n  "params": {\n    "a": 1\n  }\n}\n\nText.',
      { title: "Bare", description: "Text." },
    ],
    [
      page("title: A", "# {{ $frontmatter.title }}\n\nOf {frontMatter.title}."),
      { description: "Of A.", sections: [] },
    ],
    [page("---\ntitle: Pasted"), { title: "Pasted", description: "Text." }],
    [page("ｔｙｐｅ: ｐｒｏｔｏｃｏｌ"), { type: "protocol" }],
    ["---\n---\n# Empty", { title: "Empty" }],
    ["\n--- \ntitle: Spaced\n--- \nText.", { title: "Spaced", description: "Text." }],
    ["---\n\nA rule opens this page.\n\n---\n\nText.", { description: "A rule opens this page." }],
  ];
  const site = await buildFiles(asPages(cases.map(([text]) => text)));

  test.each(numbered(cases))("%j has %j", (_text, facts, id) => {
    expect(site.json("corpus").pages.find((each) => each.id === id)).toMatchObject(facts);
  });

  test("none of these is reported, and an alias that is a path redirects", () => {
    expect(site.diagnostics).toEqual([]);
    expect(site.json("site").redirects).toEqual([{ from: "old/path", to: "/p7/" }]);
  });
});

describe("a mistake", async () => {
  const cases = [
    [page("status: beta\ntitle: Limits: uploads"), 3, "invalid-front-matter", 'title: "Limits: uploads"'],
    ['---js\n{ title: "n" + 6*7 }\n---\n', 1, "invalid-front-matter", "never run"],
    ['---javascript\n{ title: "n" + 6*7 }\n---\n', 1, "invalid-front-matter", "never run"],
    ["---\ntitle: A\n\nText.", 1, "invalid-front-matter", "never closed"],
    [page("title: A\ntitle: B"), 3, "invalid-front-matter", "twice"],
    [page("draft：true"), 2, "invalid-front-matter", "key: value"],
    [page("title:A"), 2, "invalid-front-matter", "space after the colon"],
    ['+++\ntitle = "A"\nweight 2\n+++\n', 3, "invalid-front-matter", "key ="],
    [page("draft: maybe"), 2, "invalid-front-matter", "true or false"],
    [page("last_verified: 2026-02-30"), 2, "invalid-date", "not a day"],
    [page("last_verified: 03/04/2026"), 2, "invalid-date", "Write 2026-03-04 or 2026-04-03"],
    [page("last_verified: 1/3/26"), 2, "invalid-date", "two digits"],
    [page("last_verified: March 2026"), 2, "invalid-date", "YYYY-MM-DD"],
    [page("last_verifed: 2026-03-01"), 2, "misspelt-key", '"last_verified"'],
    [page("type: capabilty"), 2, "misspelt-key", '"capability"'],
    [page("order: first"), 2, "ignored-value", "not a number"],
    [page("title: [Beta]"), 2, "ignored-value", "quotes"],
  ];
  const files = asPages(cases.map(([text]) => text));
  const [first, second] = [await buildFiles(files), await buildFiles(files)];

  test.each(numbered(cases))("in %j is at line %i, as %s", (_text, line, rule, remedy, id) => {
    expect(first.diagnostics.filter(({ file }) => file === `${id}.md`)).toMatchObject([
      { line, rule, message: expect.stringContaining(remedy) },
    ]);
  });

  test("fails the build, again in the same process, and is never run", () => {
    expect(first.ok).toBe(false);
    expect(second.diagnostics).toEqual(first.diagnostics);
    expect(JSON.stringify(first.diagnostics)).not.toContain("n42");
  });
});

test.each(["America/Los_Angeles", "Pacific/Kiritimati"])(
  "a date is the day that was written, in %s",
  async (TZ) => {
    const spellings = [
      ...[
        "2026-03-01",
        '"2026/3/1"',
        "1 March 2026",
        "Mar 1st, 2026",
        "Sunday, March 1, 2026",
        "2026年3月1日",
      ],
      ...["2026-03-01T23:30:00-08:00", "2026-03-01 00:00:00 +1400"],
    ];
    const dates = [...spellings, "25/03/2026", "03/25/2026"];
    const cwd = makeFolder(asPages(dates.map((date) => page(`last_verified: ${date}`))));
    await lockstep(["build", "."], { cwd, env: { TZ } });
    const output = readFolder(`${cwd}/dist`);
    for (const [index, written] of dates.entries()) {
      const day = spellings.includes(written) ? "2026-03-01" : "2026-03-25";
      expect(output[`p${index}.md`]).toContain(`Last verified: ${day}`);
      expect(output[`p${index}/index.html`]).toContain(`>${day}<`);
    }
  },
);

test("a home page's hero and features are on the page and in its twin", async () => {
  const { output, diagnostics } = await buildFiles({
    "start.md": "Text.",
    "index.md": `---
layout: home
hero:
  name: Relay
  text: Mail that waits
  tagline: Hold *any* draft
  actions: [{ theme: brand, text: Begin, link: /start }]
features:
  - { title: Quick, details: Sends in a minute., link: /start }
---`,
  });
  expect(diagnostics).toEqual([]);
  expect(output["index.md"]).toContain(
    "# Relay\n\n> Documentation index: [llms.txt](/llms.txt)\n\nMail that waits\n\nHold *any* draft\n\n[Begin](/start/)\n\n- [Quick](/start/)\n\n  Sends in a minute.",
  );
  expect(output["index.html"]).toMatch(
    /class="hero".*Mail that waits.*button-primary.*class="features".*Sends in a minute/s,
  );
});

test("other tools' keys give a page its place and name in the sidebar", async () => {
  const { output } = await buildFiles({
    "index.md": "# Home",
    "a.md": page("title: A\nsidebar_position: 10\nsidebar_label: Third"),
    "b.md": '+++\ntitle = "B"\nweight = 2\nlinkTitle = "Second"\n+++\nText.',
    "c.md": page("title: First\norder: 1.5"),
  });
  expect(output["a/index.html"]).toMatch(/>First<.*>Second<.*>Third</s);
});

test("other tools' keys keep a page's old address, or keep it from view", async () => {
  const { output, json, diagnostics } = await buildFiles({
    "index.md": page("id: home\nurl: https://example.test/"),
    "guides/01-a.md": page("id: first"),
    "guides/b.md": page("id: b\nurl: /posts/bee/"),
    "quiet.md": page("unlisted: true"),
    "jekyll.md": page("published: false"),
    "hugo.md": '{\n  "draft": true\n}\nText.',
  });
  expect(diagnostics).toEqual([]);
  expect(json("site").redirects).toEqual([
    { from: "guides/first", to: "/guides/a/" },
    { from: "posts/bee", to: "/guides/b/" },
  ]);
  expect(["quiet.md", "jekyll.md", "hugo.md"].filter((file) => file in output)).toEqual(["quiet.md"]);
  expect(output["index.html"]).not.toContain("/quiet/");
});
