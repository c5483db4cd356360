import { expect, test } from "vitest";
import { page, places } from "../../support/pages.ts";
import { buildFiles } from "../../support/snippets.ts";

const workflows = {
  bold: "## Stages\n\n1. **Draft** — It is saved.\n2. **Send:** It leaves.",
  dashes: "## The steps\n\n- Draft — It is saved.\n- Send - It leaves.\n\n## Next steps\n\n1. Rest.",
  subheadings: "## Stages\n\n### 1. Draft\n\nIt is saved.\n\n### 2. Send\n\nIt leaves.\n\n## Notes\n\nNone.",
  numbered: "## Step 1: Draft\n\nIt is saved.\n\n## Step 2: Send\n\nIt leaves.\n\n## Next steps\n\nRest.",
  plain: "1. **Draft**. It is saved.\n2. **Send**. It leaves.",
};
const questions = {
  headings: "## Questions\n\n### Is it free?\n\nYes.\n\n### Why?\n\nTo be *kind*.\n\n## Notes\n\nNone.",
  summaries:
    "## FAQ\n\n<details><summary>Is it free?</summary>\n\nYes.\n\n</details>\n\n::: details Why?\nTo be *kind*.\n:::",
  lines: "## Questions\n\nIs it free?\nYes.\n\n**Why?**\n\nTo be *kind*.",
};
const inFolder = (folder, bodies) =>
  Object.fromEntries(
    Object.entries(bodies).map(([name, body]) => [`${folder}/${name}.md`, `# A\n\nOpening.\n\n${body}\n`]),
  );

const site = await buildFiles({
  ...inFolder("workflows", workflows),
  ...inFolder("capabilities", questions),
  "product/02-Capabilities/index.md": "# All",
  "product/02-Capabilities/mail/hold.md":
    "# Hold\n\n## Limits\n\n| Limit | Value |\n| - | - |\n| Drafts | `50` |",
  "capabilities/plans.md":
    "# Plans\n\n## Rate limits\n\n| | Free | Team |\n| - | - | - |\n| Seats | 1 | 20 |",
  "capabilities/notes.md": page("type: page"),
  "old.md": page(
    "type: Capability\nsince: 1.10\nlimits: { size: 5 MB, seats: 010 }\nreplaced_by: capabilities/plans.md",
  ),
  "technology/db.md": page("version: 16.10\nrole: Storage\nhomepage: https://db.example.test/"),
  "protocols/smtp.md": page(
    "revision: 2.0\nsupportedRevisions: [1.10, 2.0]\nrole: client\nspec-url: https://spec.example.test/",
  ),
  "glossary/dead-letter.md": page("aliases: [bounce]", "Mail that came *back*.\n\nMore."),
  "Glossary.md":
    "# Words\n\nIntro.\n\n## Hold\n\nAlso called: pause, freeze\n\nA wait.\n\nMore.\n\n## Q\n\n### Quota\n\nA cap.",
  "terms/glossary.md":
    "# More words\n\nRelay\n: A *server*.\n\n  More.\n\n## S\n\nSpool\nQueue\n: Mail that waits.\n",
  "changelog/1.9.md": page("date: 2 January 2026", "- First."),
  "changelog/spring.md": page("title: Spring\nversion: 1.10\ndate: 2026-02-01", "- Second."),
  "CHANGELOG.md": `# Changes

## [Unreleased]

- Soon.

## 2.1.0-rc.1 (2026-05-01)

- Nearly.

## v2.0

Released on March 1, 2026.

### Added

- Holds.
- Quotas.

### Dropped Node 18.0

- It is old.

## 1.8 - 03/04/2025

**Fixed**

- A leak.

## 0.x

See [the archive](https://example.test/old).
`,
});
const record = (file, id) => site.json(file)[file].find((each) => each.id === id);

test("a page's type comes from its front matter, else from a folder above it", () => {
  expect(
    site
      .json("capabilities")
      .capabilities.map(({ id }) => id)
      .sort(),
  ).toEqual([
    ...["headings", "lines", "plans", "summaries"].map((name) => `capabilities/${name}`),
    "old",
    "product/capabilities/mail/hold",
  ]);
});

test.each([
  [
    "capabilities",
    "old",
    { since: "1.10", limits: { size: "5 MB", seats: "010" }, replacedBy: "capabilities/plans" },
  ],
  ["capabilities", "product/capabilities/mail/hold", { limits: { Drafts: "`50`" } }],
  ["capabilities", "capabilities/plans", { limits: { Seats: "Free: 1; Team: 20" } }],
  [
    "technologies",
    "technology/db",
    { version: "16.10", role: "Storage", homepage: "https://db.example.test/" },
  ],
  [
    "protocols",
    "protocols/smtp",
    {
      revision: "2.0",
      supportedRevisions: ["1.10", "2.0"],
      role: "client",
      specUrl: "https://spec.example.test/",
    },
  ],
])("%s has the fields of %s, as typed", (file, id, fields) => {
  expect(record(file, id)).toMatchObject(fields);
});

test.each(Object.keys(workflows))("stages are read from the form %j", (name) => {
  expect(record("workflows", `workflows/${name}`)).toMatchObject({
    introduction: "Opening.",
    stages: [
      { name: "Draft", text: "It is saved." },
      { name: "Send", text: "It leaves." },
    ],
  });
});

test.each(Object.keys(questions))("questions are read from %s", (name) => {
  expect(record("capabilities", `capabilities/${name}`).questions).toEqual([
    { question: "Is it free?", answer: "Yes." },
    { question: "Why?", answer: "To be *kind*." },
  ]);
});

test("terms are a glossary's pages, headings or definition lists", () => {
  expect(
    site
      .json("glossary")
      .terms.map(({ id, term, definition, aliases = [] }) => [id, term, definition, ...aliases]),
  ).toEqual([
    ["glossary/dead-letter", "dead letter", "Mail that came *back*.", "bounce"],
    ["glossary#hold", "Hold", "A wait.", "pause", "freeze"],
    ["glossary#quota", "Quota", "A cap."],
    ["terms/glossary#relay", "Relay", "A *server*."],
    ["terms/glossary#spool", "Spool", "Mail that waits.", "Queue"],
  ]);
});

test("releases keep their versions as typed, with their dates and kinds", () => {
  const { releases } = site.json("changelog");
  expect(releases.map(({ version, date, kind }) => [version, date, kind])).toEqual([
    [undefined, undefined, "unreleased"],
    ["2.1.0-rc.1", "2026-05-01", "prerelease"],
    ["2.0", "2026-03-01", "release"],
    ["1.10", "2026-02-01", "release"],
    ["1.9", "2026-01-02", "release"],
    ["1.8", undefined, "release"],
    ["0.x", undefined, "archive"],
  ]);
  expect(releases[2].changes).toEqual([
    { category: "Added", items: ["Holds.", "Quotas."] },
    { category: "Dropped Node 18.0", items: ["It is old."] },
  ]);
  expect(releases[5].changes).toEqual([{ category: "Fixed", items: ["A leak."] }]);
});

test("only the date that can be read two ways is reported", () => {
  expect(places(site.diagnostics)).toEqual(["CHANGELOG.md:24 unclear-release-date"]);
});
