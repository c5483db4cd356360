import { join } from "node:path";
import { expect, test } from "vitest";
import { lockstep } from "../../support/cli.ts";
import { makeFolder, readFolder, writeFiles } from "../../support/folders.ts";

const built = (cwd, file) => JSON.parse(readFolder(join(cwd, "dist"))[file]);

test("the starter site has one page of each type, and builds strictly", async () => {
  const cwd = makeFolder();
  expect((await lockstep(["init"], { cwd })).code).toBe(0);
  expect(await lockstep(["build", "--strict"], { cwd })).toMatchObject({ code: 0, stderr: "" });
  const types = built(cwd, "_data/corpus.json").pages.flatMap(({ source, type }) => (source ? [type] : []));
  expect(types.sort()).toEqual([
    "capability",
    "page",
    "protocol",
    "release",
    "technology",
    "term",
    "workflow",
  ]);
});

test("it overwrites nothing, and adds no pages among a team's own", async () => {
  const cwd = makeFolder({ "docs/README.md": "Mine." });
  await lockstep(["init", "docs"], { cwd });
  writeFiles(cwd, { "docs/site.yaml": "name: Mine" });
  expect((await lockstep(["init", "docs"], { cwd })).stdout).toContain("Nothing was changed");
  expect(readFolder(cwd)).toEqual({ "docs/README.md": "Mine.", "docs/site.yaml": "name: Mine" });
});

test.each([[[]], [["pages"]], [["."]]])(
  "beside a mkdocs.yml, init %j takes over its name, nav and redirects",
  async (args) => {
    const cwd = makeFolder({
      "mkdocs.yml": `site_name: Acme 1.10
site_url: !ENV [SITE_URL, "https://example.test"]
docs_dir: pages
theme: { name: material, language: pt-BR }
markdown_extensions:
  - pymdownx.snippets
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
plugins:
  - search
  - redirects:
      redirect_maps:
        old.md: guides/b.md
nav:
  - Home: index.md
  - Guides:
      - guides/index.md
      - Bee: guides/b.md
      - guides/a.md
`,
      ...Object.fromEntries(
        ["index", "guides/index", "guides/a", "guides/b"].map((name) => [`pages/${name}.md`, "Text."]),
      ),
      "pages/guides/a.md": '--8<-- "NOTES.md"',
      "NOTES.md": "Text.",
    });
    expect((await lockstep(["init", ...args], { cwd })).stdout).toContain("npx lockstep dev pages");
    expect((await lockstep(["build", "pages", "--strict"], { cwd })).code).toBe(0);
    expect(built(cwd, "_data/site.json")).toMatchObject({
      name: "Acme 1.10",
      language: "pt-BR",
      url: "https://example.test/",
      redirects: [{ from: "old", to: "/guides/b/" }],
    });
    expect(built(cwd, "_data/corpus.json").pages.map(({ id }) => id)).toEqual([
      "index",
      "guides",
      "guides/b",
      "guides/a",
    ]);
  },
);

test("a team's pages keep their own name, and reach the files of their project", async () => {
  const cwd = makeFolder({
    "docusaurus.config.ts": "",
    "static/a.png": "",
    "docs/index.md": "# Relay\n\nMail that waits.\n\n![A](@site/static/a.png)",
  });
  await lockstep(["init", "docs"], { cwd });
  expect((await lockstep(["build", "docs", "--strict"], { cwd })).code).toBe(0);
  expect(built(cwd, "_data/site.json")).toMatchObject({ name: "Relay", description: "Mail that waits." });
});
