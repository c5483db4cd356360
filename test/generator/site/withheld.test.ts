import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { previewer } from "../../../generator/dev/previewer.ts";
import { buildSite, lockstep } from "../../support/cli.ts";
import { makeFolder, readFolder } from "../../support/folders.ts";
import { diagnose, page, pageIds, places, SITE } from "../../support/pages.ts";
import { startServer } from "../../support/server.ts";

const secret = (frontMatter) => page(frontMatter, "# Quokka\n\nThe quokka plan.");

describe("a page that is held back", () => {
  const withheld = {
    "quokka-1.md": secret("headless: true"),
    "quokka-2.md": secret("build: { render: never }"),
    "quokka-3.md": secret("_build:\n  render: false"),
    "quokka-4.md": `+++\n[build]\nrender = "link"\n+++\nQuokka.`,
    "quokka-5.md": secret("published: no"),
    "quokka-6.md": secret("Publish: Off"),
    "quokka-7.md": secret("publishDate: 2099-01-01"),
    "quokka-8.md": secret("published: 1 March 2099"),
    "quokka-9.md": secret("expiryDate: 2001-01-01"),
    "quokka-a.md": `+++\nunpublishdate = 2001-01-01T10:00:00-07:00\n+++\nQuokka.`,
    "quokkas/_index.md": secret("cascade: { draft: true }"),
    "quokkas/deep/a.md": "![Quokka](quokka.png)",
    "quokkas/deep/quokka.png": "",
    "bundle/index.md": secret("headless: true"),
    "bundle/part.md": "Quokka.",
    "mixed/_index.md": page("cascade:\n  - target: { path: /mixed/quokka/** }\n    build: { render: never }"),
    "mixed/quokka/a.md": "Quokka.",
  };
  const published = {
    "future.md": page("date: 2099-01-01"),
    "current.md": page("publishDate: 2001-01-01\nexpiryDate: 2099-01-01\npublished: yes"),
    "mixed/open.md": "Text.",
    "some/index.md": page("draft: false\ncascade: { draft: true }"),
    "some/own.md": page("draft: false"),
  };
  let site;
  beforeAll(async () => {
    site = await buildSite({ ...withheld, ...published, "site.yaml": SITE });
  });

  test("leaves no trace in any file of the build", () => {
    const files = Object.entries(readFolder(site.dist));
    expect(files.filter(([path, text]) => /quokka/i.test(path + text)).map(([path]) => path)).toEqual([]);
  });

  test("a future date, an open period and a page's own word against a cascade all publish", () => {
    expect(pageIds(site).sort()).toEqual([
      "current",
      "future",
      "index",
      "mixed",
      "mixed/open",
      "some",
      "some/own",
    ]);
  });
});

test("SOURCE_DATE_EPOCH is the day of the build", async () => {
  const cwd = makeFolder({
    "content/a.md": page("publishDate: 2030-01-02\nexpiryDate: 2030-01-03"),
    "content/index.md": "Home.",
  });
  const pagesOn = async (day) => {
    const env = { SOURCE_DATE_EPOCH: String(Date.parse(day) / 1000) };
    return JSON.parse((await lockstep(["check", "--format", "json"], { cwd, env })).stdout).pages;
  };
  expect(await Promise.all(["2030-01-01", "2030-01-02", "2030-01-03"].map(pagesOn))).toEqual([1, 2, 1]);
});

test("a value that may hold a page back, and is not understood, is an error", async () => {
  const values = [
    "published: later",
    "draft: [true]",
    "headless: maybe",
    "build: { render: nevr }",
    "publishDate: soon",
    "expiryDate: 03/04/2001",
    "unlisted: partly",
    "cascade: { draft: ja }",
    "draft: #true",
  ];
  const found = await diagnose(
    Object.fromEntries(values.map((value, index) => [`p${index}.md`, page(value)])),
  );
  expect(found.map(({ file, severity }) => `${file} ${severity}`)).toEqual(
    values.map((_, index) => `p${index}.md error`),
  );
});

test("a near miss of such a key is a warning", async () => {
  const found = await diagnose({
    "a.md": page("drafts: true"),
    "b.md": page("private: true"),
    "c.md": page("unlsited: true"),
    "d.md": page("expirydat: 2001-01-01"),
  });
  expect(found.map(({ message }) => /Did you mean "(.*)"/.exec(message)[1])).toEqual([
    "draft",
    "draft",
    "unlisted",
    "expiry_date",
  ]);
});

test("an unlisted page is at its address, and in no list", async () => {
  const site = await buildSite({
    "site.yaml": `${SITE}navigation: [quokka.md]`,
    "a.md": page("related: quokka"),
    "quokka.md": secret("unlisted: true\nrelated: a"),
    "capabilities/quokka-2.md": secret("hidden: true"),
    "capabilities/open.md": "Text.",
    "quokkas/quokka-3.md": secret("build: { list: never }"),
  });
  const naming = Object.entries(readFolder(site.dist)).flatMap(([path, text]) =>
    /quokka/i.test(text) && !/quokka/.test(path) ? path : [],
  );
  expect(naming).toEqual(["_data/corpus.json", "_data/manifest.json"]);
  for (const id of ["quokka", "capabilities/quokka-2", "quokkas/quokka-3", "quokkas"])
    expect(site.read(`${id}/index.html`)).toContain('<meta name="robots" content="noindex">');

  const server = await startServer(site.dist);
  onTestFinished(() => server.stop());
  const textOf = async (tool, input) => JSON.stringify(await server.callTool(tool, input));
  expect(await textOf("fetch_public_doc", { id: "quokka" })).toContain("The quokka plan.");
  expect(await textOf("fetch_public_doc", { id: "quokk" })).not.toMatch(/quokka/i);
  expect(await textOf("search_public_docs", { query: "plan" })).not.toMatch(/quokka/i);
});

test("a preview warns of a link to a draft as a build does", async () => {
  const files = {
    "index.md": "[A](a.md) [B](b.md)",
    "a.md": page("draft: true", "[B](b.md)"),
    "b.md": page("publishDate: 2099-01-01"),
  };
  const built = await diagnose(files);
  const { diagnostics } = await previewer(makeFolder(files), [])();
  expect(places(built)).toEqual(["index.md:1 broken-link", "index.md:1 broken-link"]);
  expect(diagnostics).toMatchObject(built);
});
