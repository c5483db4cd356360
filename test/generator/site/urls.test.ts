import { beforeAll, describe, expect, test } from "vitest";
import { buildSite, tryBuild } from "../../support/cli.ts";
import { diagnose, page, pageIds, places } from "../../support/pages.ts";

describe("a file's URL", () => {
  const cases = [
    ["guides/02-Team Roles.md", "guides/team-roles"],
    ["03_API/1. First  Steps.MD", "api/first-steps"],
    ["guides/01-2fa.mdx", "guides/2fa"],
    ["blog/2026-01-05-launch.md", "blog/2026-01-05-launch"],
    ["blog/2026-roadmap.md", "blog/2026-roadmap"],
    ["upgrade/1.2-notes.md", "upgrade/1.2-notes"],
    ["upgrade/2.x.md", "upgrade/2.x"],
    ["errors/404.md", "errors/404"],
    ["Cafe\u0301/E\u0301te\u0301.md", "café/été"],
    ["指南/安装.md", "指南/安装"],
    ["lang/C# & F#.md", "lang/c#-&-f#"],
    ["hugo/_index.md", "hugo"],
    ["repo/README.md", "repo"],
    ["both/index.md", "both"],
    ["both/README.md", "both/readme"],
    ["beside.md", "beside"],
    ["beside/README.md", "beside/readme"],
    ["index/index.md", "index/index"],
    ["mcp.md", "mcp"],
    ["constructor/prototype.md", "constructor/prototype"],
  ];
  let site;
  beforeAll(async () => {
    site = await buildSite({
      ...Object.fromEntries(cases.map(([file]) => [file, "Text."])),
      "a/last.md": page("slug: New Name"),
      "a/whole.md": page("slug: /top/level/"),
      "_partials/x.md": "Hidden.",
      ".notes/x.md": "Hidden.",
      "node_modules/x/README.md": "Hidden.",
      "public/raw.md": "Copied.",
    });
  });

  test.each(cases)("%s is at %s", (file, id) => {
    const found = site.json("_data/corpus.json").pages.find(({ source }) => source === file.normalize("NFC"));
    expect(found.id).toBe(id);
    expect([site.has(`${id}/index.html`), site.has(`${id}.md`)]).toEqual([true, true]);
  });

  test("a slug replaces the last segment, or the whole path", () => {
    expect(pageIds(site)).toEqual(expect.arrayContaining(["a/new-name", "top/level"]));
  });

  test("hidden names and public/ hold no pages", () => {
    expect(pageIds(site).filter((id) => /partials|notes\/|node_modules|raw/.test(id))).toEqual([]);
    expect(site.read("raw.md")).toBe("Copied.");
  });

  test("a folder without a page, and a site without a home page, get an index", () => {
    expect(site.read("guides.md")).toContain("- [Team Roles](/guides/team-roles/): Text.");
    expect(site.read("index.md")).toContain("- [Guides](/guides/)");
  });

  test("links to odd names are percent-encoded", () => {
    expect(site.read("lang.md")).toContain("(/lang/c%23-%26-f%23/)");
  });
});

test("a page whose slug is / is the home page", async () => {
  const site = await buildSite({ "intro.md": page("slug: /\ntitle: Intro"), "b.md": "B." });
  expect(pageIds(site)).toEqual(["index", "b"]);
  expect(site.read("index.md")).toMatch(/^# Intro/);
});

test("clashes and unreadable front matter are all reported in one run, with both files", async () => {
  const { code, stderr } = await tryBuild({
    "guide.md": "A.",
    "guide/index.md": "B.",
    "one.md": page("title: One\nslug: two"),
    "02-two.md": "C.",
    "bad.md": page("title: Limits: uploads"),
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /content\/guide\.md:1:1 error: guide\.md and guide\/index\.md would both be at \/guide\/\. Rename/,
  );
  expect(stderr).toMatch(/content\/one\.md:3:\d+ error: one\.md and 02-two\.md/);
  expect(stderr).toMatch(/content\/bad\.md:2:\d+ error: .*title: "Limits: uploads"/);
});

test("a slug cannot take a reserved URL or leave the site", async () => {
  const found = await diagnose({
    "a.md": page("slug: /_data/x"),
    "b.md": page("slug: ../../etc"),
    "c.md": page("slug: llms.txt"),
    "d.md": page(`slug: ${"x".repeat(300)}`),
  });
  expect(places(found)).toEqual([
    "a.md:2 invalid-url",
    "b.md:2 invalid-url",
    "c.md:2 invalid-url",
    "d.md:2 invalid-url",
  ]);
});

describe("redirects", () => {
  const files = {
    "a.md": page("redirect_from: [/old/, /shared, /a/, /b/, legacy.html]"),
    "b.md": page("redirect_from: /shared", "[Moved](/older#part)"),
    "site.yaml":
      "redirects:\n  /older: /old\n  /away: https://example.test/x\n  /lost: /nowhere\n  /ping: /pong\n  /pong: /ping\n",
  };

  test("lead to their page in one hop, and the first by source path wins", async () => {
    const site = await buildSite(files);
    expect(site.json("_data/site.json").redirects).toEqual([
      { from: "away", to: "https://example.test/x" },
      { from: "legacy.html", to: "/a/" },
      { from: "old", to: "/a/" },
      { from: "older", to: "/a/" },
      { from: "shared", to: "/a/" },
    ]);
    expect(site.read("b.md")).toContain("[Moved](/a/#part)");
  });

  test("are reported when they give way or lead nowhere", async () => {
    expect(places(await diagnose(files))).toEqual([
      "a.md:2 shadowed-url",
      "b.md:2 shadowed-url",
      "b.md:5 broken-anchor",
      "site.yaml:4 broken-redirect",
      "site.yaml:5 broken-redirect",
      "site.yaml:6 broken-redirect",
    ]);
  });
});

test("a written page beats the status page, and a page beats a file of public/", async () => {
  const found = await diagnose({
    "status.md": page("status: beta"),
    "public/status/index.html": "x",
    "public/_data/x": "x",
  });
  expect(places(found)).toEqual([
    "public/_data/x:1 shadowed-url",
    "public/status/index.html:1 shadowed-url",
    "status.md:1 shadowed-url",
  ]);
});
