import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildSite, lockstep } from "../../support/cli.ts";
import { startServer } from "../../support/server.ts";
import { toolSite } from "../../support/tool-site.ts";

const HOME = "https://docs.example.test/help/";

const site = toolSite({
  "site.yaml": `name: Post Docs\nurl: ${HOME}\n`,
  "index.md": "# Home\n\nAt 10:30 open localhost:3000 and use std::vector",
  "plans.md": "# Plans\n\n## Free\n\nIt costs nothing.",
  "img/chart.png": "png",
  "headings.md": [
    "# Headings",
    "## Errors\n\nAn aardvark.",
    "## Errors\n\nA badger.",
    "## Errors 1\n\nA cheetah.",
    "## Rotating keys {#rotate}\n\nA dingo.",
    "## The `hold_draft` option\n\nAn emu.",
    "## ⚠️ Known limits\n\nA ferret.",
    "## 🎉\n\nA gazelle.",
  ].join("\n\n"),
  "blocks.md": [
    "# Blocks",
    "> [!WARNING]\n> The heron bites.",
    "<details>\n<summary>About the ibis</summary>\n\nThe jackal hides.\n\n</details>",
    '=== "Koala"\n\n    The lemur climbs.',
    '=== "Marmot"\n\n    The newt swims.',
  ].join("\n\n"),
  "guides/links.md":
    "# Links\n\n[Plans](../plans.md#free) [All](/plans) ![chart](/img/chart.png)\n\n```md\n[Plans](../plans.md#free)\n```",
  "zh.md": "# 管理\n\n管理员可以随时导出账单记录",
  "ja.md": "# 手順\n\n設定ファイルを変更します",
  "code.md": "# Code\n\nCall `rotateSigningKey`.\n\n```ts\nsend(max_retry_count): Promise<Receipt>\n```",
  "header.md": "# Headers\n\nSend `Mcp-Name` with each call.",
  "decoy.md": "# MCP server name\n\nThe mcp server has a name. Each mcp name is an mcp name.",
  "capabilities/secret.md": "---\ndraft: true\n---\n# Ocelot\n\nNot announced.",
  "changelog.md": "# Changelog\n\n## 1.9\n\n- Old.\n\n## 2.0\n\n- New.\n\n## 1.10\n\n- Between.",
});

const hitsOf = async (query) => (await site.data("search_public_docs", { query })).results;
const textOf = async (id) => (await site.data("fetch_public_doc", { id })).text;

test.each([
  ["aardvark", "errors", "Errors"],
  ["badger", "errors-1", "Errors"],
  ["cheetah", "errors-1-1", "Errors 1"],
  ["dingo", "rotate", "Rotating keys"],
  ["emu", "the-hold_draft-option", "The hold_draft option"],
  ["ferret", "-known-limits", "⚠️ Known limits"],
])("the hit for %s links to #%s, which fetches only its own text", async (word, anchor, section) => {
  const [hit] = await hitsOf(word);
  expect(hit).toMatchObject({ id: `headings#${anchor}`, url: `${HOME}headings/#${anchor}`, section });
  expect(site.built.read("headings/index.html")).toContain(`id="${anchor}"`);
  expect((await textOf(hit.id)).trim()).toMatch(new RegExp(`^## .*\n\nAn? ${word}\\.$`));
});

test.each([
  ["rotating keys", "headings#rotate"],
  ["hold_draft", "headings#the-hold_draft-option"],
])("the heading's own words %s lead to %s", async (query, id) => {
  expect((await hitsOf(query))[0].id).toBe(id);
});

test("a heading that is only an emoji has an anchor that fetches it", async () => {
  const [hit] = await hitsOf("gazelle");
  expect(hit.id).toMatch(/^headings#[\w-]+$/);
  expect((await textOf(hit.url)).trim()).toBe("## 🎉\n\nA gazelle.");
});

test("a custom id's braces are in no result", async () => {
  const results = [await site.call("fetch_public_doc", { id: "headings" }), await hitsOf("dingo")];
  expect(JSON.stringify(results)).not.toContain("{#");
});

test.each([
  ["heron", "The heron bites."],
  ["ibis", "About the ibis"],
  ["jackal", "The jackal hides."],
  ["koala", "Koala"],
  ["lemur", "The lemur climbs."],
  ["marmot", "Marmot"],
  ["newt", "The newt swims."],
])("%s, inside an alert, details or a tab, is found and fetched", async (word, sentence) => {
  const [hit] = await hitsOf(word);
  expect(hit).toMatchObject({ id: "blocks", snippet: expect.stringContaining(sentence) });
  expect(await textOf(hit.id)).toContain(sentence);
});

test.each([
  ["账单", "zh"],
  ["导出", "zh"],
  ["ファイル", "ja"],
  ["signing", "code"],
  ["retry_count", "code"],
  ["Receipt", "code"],
  ["Mcp-Name", "header"],
  ["std::vector", "index"],
])("%s finds %s first", async (query, id) => {
  expect((await hitsOf(query))[0].id).toBe(id);
});

test("colons in prose are fetched as written", async () => {
  expect(await textOf("index")).toContain("At 10:30 open localhost:3000 and use std::vector");
});

test("links are absolute with the base path once, can be fetched, and stay as written in code", async () => {
  const text = await textOf("guides/links");
  expect(text).toContain(`[Plans](${HOME}plans/#free) [All](${HOME}plans/) ![chart](${HOME}img/chart.png)`);
  expect(text).toContain("```md\n[Plans](../plans.md#free)\n```");
  expect(await textOf(`${HOME}plans/#free`)).toContain("It costs nothing.");
});

test("a site whose name ends in Docs is not called Docs documentation", async () => {
  expect((await site.client.listTools()).tools[0].title).toBe("Search Post Docs");
});

test("versions stay as typed, and are ordered as numbers", async () => {
  const { releases } = await site.data("get_changelog");
  expect(releases.map(({ version }) => version)).toEqual(["2.0", "1.10", "1.9"]);
});

test("no tool or resource knows of a draft", async () => {
  const answers = await Promise.all([
    hitsOf("ocelot"),
    site.call("fetch_public_doc"),
    site.call("list_capabilities"),
    site.call("get_product_status"),
    site.client.listResources(),
  ]);
  expect(JSON.stringify(answers)).not.toMatch(/ocelot|secret/i);
  expect((await site.call("fetch_public_doc", { id: "capabilities/secret" })).isError).toBe(true);
});

test("a page that was deleted between two builds is neither found nor fetched", async () => {
  const built = await buildSite({ "index.md": "# Home\n\nA puffin.", "gone.md": "# Gone\n\nA puffin." });
  rmSync(join(built.content, "gone.md"));
  expect((await lockstep(["build"], { cwd: built.root })).code).toBe(0);
  const server = await startServer(built.dist);
  onTestFinished(() => server.stop());
  const call = async (name, input) =>
    (await server.rpc("tools/call", { name, arguments: input })).json.result;
  expect((await call("search_public_docs", { query: "puffin" })).structuredContent.results).toMatchObject([
    { id: "index" },
  ]);
  expect((await call("fetch_public_doc", { id: "gone" })).isError).toBe(true);
});
