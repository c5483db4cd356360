import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildSite, lockstep, tryBuild } from "../../support/cli.ts";
import { makeFolder, readFolder } from "../../support/folders.ts";
import { diagnose, page, SITE } from "../../support/pages.ts";

const clean = {
  "site.yaml": `${SITE}name: Café\n`,
  "index.md": "# Café\n\nOne\ntwo.\n\n```sh\na\nb\n```\n",
  "b.md": page("title: Été\nlast_verified: 2026-03-01", "## Été\n\nText."),
};

test.each([
  ["a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["a terminal's colour codes", (text) => text.replace("two.", "\x1b[32mtwo\x1b[0m.")],
  ["old Mac line ends", (text) => text.replaceAll("\n", "\r")],
  ["decomposed accents", (text) => text.normalize("NFD")],
  ["UTF-16, as PowerShell writes it", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
])("files with %s give the bytes that clean ones do", async (_name, save) => {
  const saved = Object.fromEntries(Object.entries(clean).map(([file, text]) => [file, save(text)]));
  const [expected, actual] = await Promise.all([buildSite(clean), buildSite(saved)]);
  expect(actual.json("_data/manifest.json")).toEqual(expected.json("_data/manifest.json"));
});

test("a file in another encoding is an error at its first such character", async () => {
  const found = await diagnose({ "a.md": Buffer.from("# Title\n\nCafé", "latin1") });
  expect(found).toMatchObject([
    { line: 3, column: 4, rule: "unreadable-file", message: expect.stringContaining("Save it as UTF-8") },
  ]);
});

test("a page over the size limit is refused by name", async () => {
  const { code, stderr } = await tryBuild({ "big.md": "word ".repeat(4_300_000) });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/big\.md:1:1 error: .*20 MB/)]);
});

test("symbolic links are followed inside the content folder, and reported when they leave it or loop", async () => {
  const cwd = makeFolder({
    "content/real/a.md": "Inside.",
    "content/b.md": "![x](leak.png)",
    "private/x.md": "Zanzibar",
  });
  for (const [link, target] of [
    ["alias", "real"],
    ["out", "../private"],
    ["leak.png", "../private/x.md"],
    ["real/up", ".."],
    ["gone.md", "none"],
  ]) {
    symlinkSync(target, join(cwd, "content", link));
  }
  const { code, stderr } = await lockstep(["build"], { cwd });
  expect(code).toBe(0);
  expect(stderr.match(/\S+(?=:1:1.*outside-symlink)/g)).toEqual([
    "content/alias/up",
    "content/gone.md",
    "content/leak.png",
    "content/out",
    "content/real/up",
  ]);
  const files = readFolder(join(cwd, "dist"));
  expect(files["alias/a.md"]).toContain("Inside.");
  expect(JSON.stringify(files)).not.toContain("Zanzibar");
});

test("a missing folder is wrong usage, and one without pages is an error", async () => {
  expect(await lockstep(["build", "nowhere"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no folder "nowhere"'),
  });
  expect(await tryBuild({ "notes.txt": "x" })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no Markdown page"),
  });
});

test("what another tool takes for a page is not passed over in silence", async () => {
  const files = ["a.md", "b.markdown", "c.rst", "d/_index.en.md", "_e.rst", "public/f.rst", "g.en.md"];
  const found = await diagnose(Object.fromEntries(files.map((file) => [file, "Text."])));
  expect(found.map(({ file, rule }) => `${file} ${rule}`)).toEqual(
    ["b.markdown", "c.rst", "d/_index.en.md"].map((file) => `${file} unread-page`),
  );
});

test("a NUL character is named, at its place", async () => {
  expect(await diagnose({ "a.md": "# A\n\nB\0" })).toMatchObject([
    { line: 3, column: 2, message: expect.stringContaining("NUL") },
  ]);
});
