import { expect, test } from "vitest";
import { buildFiles } from "../../support/snippets.ts";

async function changelog(text) {
  const { json } = await buildFiles({ "changelog.md": `# Changelog\n\n${text}\n` });
  return { releases: json("changelog").releases, latest: json("status").latestRelease };
}

test.each(["[YANKED]", "(yanked)", "- Withdrawn"])(
  "a release marked %s is never the latest",
  async (mark) => {
    const { releases, latest } = await changelog(
      `## 1.3.0 - 2026-05-02 ${mark}\n\n- A\n\n## 1.2.0 - 2026-04-01\n\n- B`,
    );
    expect(releases.map(({ version, yanked }) => [version, yanked])).toEqual([
      ["1.3.0", true],
      ["1.2.0", undefined],
    ]);
    expect(latest.version).toBe("1.2.0");
  },
);

test.each([
  "`acme-cli` — [1.2.0](https://example.test/) - 2026-04-01",
  "acme-cli - v1.2.0 (2026-04-01)",
  "@acme/cli: 1.2.0 – 2026-04-01",
])("%s is 1.2.0", async (title) => {
  expect((await changelog(`## ${title}\n\n- A`)).releases).toMatchObject([
    { version: "1.2.0", date: "2026-04-01" },
  ]);
});

test("a plain line above a list is its category, unless it is a sentence", async () => {
  const text =
    "## 1.0.0\n\nThis release brings the following to you:\n\n- A\n\nBreaking changes:\n- B\n\nBug fixes\n\n- C";
  const [{ changes, summary }] = (await changelog(text)).releases;
  expect(changes.map(({ category }) => category)).toEqual(["Changes", "Breaking changes", "Bug fixes"]);
  expect(summary).toBe("This release brings the following to you:");
});

test.each([
  [
    "SemVer",
    "1.0.0-0.3.7 1.0.0-alpha 1.0.0-alpha.1 1.0.0-alpha.beta 1.0.0-beta.2 1.0.0-beta.11 1.0.0-rc.1 1.0.0 1.10.0",
  ],
  [
    "PEP 440",
    "1.0.dev4 1.0a1.dev1 1.0a1 1.0a12 1.0b2 1.0b2.post3 1.0rc1 1.0 1.0.post1.dev2 1.0.post1 1.1 1!0.1",
  ],
  ["Maven", "2.0-alpha1 2.0-beta1 2.0-M2 2.0-RC1 2.0-SNAPSHOT 2.0.Final 2.0-sp1 2.0.1"],
  ["RubyGems", "3.0.0.beta1 3.0.0.pre2 3.0.0.rc1 3.0.0 3.0.0.1"],
  ["Debian", "1.0~rc1-1 1.0-1 1.0-2 1.0-10 1:0.9-1"],
  ["OpenSSL", "1.0.2 1.0.2a 1.0.2z 1.0.2za 1.1.0"],
])("versions stand in the order of %s", async (_ecosystem, ascending) => {
  const versions = ascending.split(" ");
  const { releases } = await changelog(versions.map((version) => `## ${version}\n\n- A`).join("\n\n"));
  expect(releases.map(({ version }) => version)).toEqual(versions.toReversed());
});
