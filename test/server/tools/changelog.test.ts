import { expect, test } from "vitest";
import { toolSite } from "../../support/tool-site.ts";

const site = toolSite({
  "changelog.md": [
    "# Changelog",
    "## Unreleased",
    "## 3.1.0 - 2026-03-01\n\n- Retry policy for CI.\n\n  It has two parts:\n\n  - A delay.\n- A specific block list.",
    "## 3.0.0 - 2026-02-01\n\n- Add `rotateSigningKey`.\n- Read the lockfile.",
    "## 2.x\n\nSee [the archive](https://example.com/2).",
    "## 1.x\n\nSee [the archive](https://example.com/1).",
  ].join("\n\n"),
});

test.each([
  ["3.0.0", ["3.1.0"]],
  ["2.4.0", ["3.1.0", "3.0.0", "2.x"]],
  ["2.x", ["3.1.0", "3.0.0"]],
  ["2026-02-01", ["3.1.0"]],
  ["2025-01-01", ["3.1.0", "3.0.0", "2.x", "1.x"]],
])(
  "since %s gives no empty Unreleased, and the archives that may hold later releases",
  async (since, expected) => {
    const { releases } = await site.data("get_changelog", { since });
    expect(releases.map(({ version }) => version)).toEqual(expected);
  },
);

test("being up to date is said in so many words", async () => {
  expect((await site.data("get_changelog", { since: "3.1.0" })).note).toMatch(
    /^No release is later than "3.1.0"/,
  );
});

test.each([
  ["ci", /^Retry/],
  ["policies", /^Retry/],
  ["lock", /^Read/],
  ["signing", /^Add/],
  ["what about the lockfile?", /^Read/],
  ["lockfiles.", /^Read/],
])("the query %s matches one change", async (query, change) => {
  const { releases } = await site.data("get_changelog", { query });
  expect(releases.flatMap(({ changes }) => changes.flatMap(({ items }) => items))).toEqual([
    expect.stringMatching(change),
  ]);
});

test.each(["retry", "zebra"])("the query %s names the archives that it could not search", async (query) => {
  const [{ note, block }] = await site.pieces("get_changelog", { query });
  expect(note).toMatch(/Not searched.*2\.x, 1\.x/);
  expect(block).toContain(note);
});

test("a change's own paragraphs and list stay inside its bullet", async () => {
  const [{ block }] = await site.pieces("get_changelog", { version: "3.1" });
  expect(block).toContain("- Retry policy for CI.\n\n  It has two parts:\n\n  - A delay.\n- A specific");
});
