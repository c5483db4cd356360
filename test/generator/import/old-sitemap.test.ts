import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { lockstep } from "../../support/cli.ts";
import { makeFolder, writeFiles } from "../../support/folders.ts";
import { page, SITE } from "../../support/pages.ts";

const ADDRESSES = [
  "",
  "guides/a&b/",
  "guides/deploy.html",
  "moved",
  "ops/deploy/",
  "guides/deplyo",
  "pricing/",
].map((path) => `https://old.example.test/help/${path}`);
const sitemap = `<?xml version="1.0"?>\n<urlset>\n${ADDRESSES.map((url) => `<url><loc>${url.replace("&", "&amp;")}</loc></url>`).join("\n")}\n</urlset>`;

const project = (files) =>
  makeFolder({
    "content/site.yaml": SITE,
    "content/guides/a&b.md": "Text.",
    "content/guides/deploy.md": page("redirect_from: /moved"),
    ...files,
  });
const check = (cwd, ...args) => lockstep(["check", "--old-sitemap", "old", ...args], { cwd });

test.each([
  ["a sitemap", { old: sitemap }],
  [
    "a compressed sitemap behind an index",
    {
      old: "<sitemapindex><sitemap><loc>https://old.example.test/help/s.xml.gz</loc></sitemap></sitemapindex>",
      "s.xml.gz": gzipSync(sitemap),
    },
  ],
  [
    "a list, as a spreadsheet saves it",
    { old: `\ufeffAddress,Views\r\n${ADDRESSES.map((url) => `"${url}",3`).join("\r\n")}` },
  ],
])("%s gives the addresses that are lost, each with the likeliest page", async (_kind, files) => {
  const { code, stdout } = await check(project(files), "--format", "json");
  expect(code).toBe(1);
  expect(JSON.parse(stdout).redirects).toEqual({
    "/ops/deploy/": "/guides/deploy/",
    "/guides/deplyo": "/guides/deploy/",
    "/pricing/": null,
  });
});

test("what it prints can be pasted into site.yaml", async () => {
  const cwd = project({ old: sitemap.replace(/.*pricing.*/, "") });
  const { stdout } = await check(cwd);
  expect(stdout).toMatch(/^old:7:1 error: The site does not answer at \/help\/ops\/deploy\/\./m);
  writeFiles(cwd, { "content/site.yaml": SITE + /^redirects:\n(?: .*\n)+/m.exec(stdout)[0] });
  expect(await check(cwd)).toMatchObject({ code: 0, stdout: expect.stringContaining("answers: 6 of 6") });
});

test.each([
  [{}, 2, "cannot be read"],
  [{ old: "Nothing here." }, 2, "holds no address"],
  [{ old: "/elsewhere/a" }, 1, "outside the base path /help/"],
])("with %j it exits with %i and says %j", async (files, code, words) => {
  expect(await check(project(files))).toMatchObject({ code, output: expect.stringContaining(words) });
});
