import { applyPatch } from "diff";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { matchLanguage, matchVersion } from "../../../server/tools/editions/match-edition.ts";
import { buildSite, lockstep } from "../../support/cli.ts";
import { EDITIONS } from "../../support/editions.ts";
import { CLIENTS, startServer } from "../../support/server.ts";
import { errorsAgainst } from "../../support/server-schemas.ts";

const VERSIONS = ["3.0", "3.0-beta", "2.10", "2.x", "v1", "0.9.0", "next"].map((name) => ({
  name,
  label: name,
  prefix: name,
  isDefault: name === "3.0",
}));

test.each([
  ["v2.10.7", "2.10"],
  ["^2.10", "2.10"],
  ["parcel@2.10.0-rc.1", "2.10"],
  ["2.1", "2.x"],
  ["1.4.2", "v1"],
  ["3", "3.0"],
  ["3.0-BETA", "3.0-beta"],
  ["0.9", "0.9.0"],
  ["latest", "3.0"],
  ["3.1", undefined],
  ["0.9.1", undefined],
  ["30", undefined],
  [">=2", undefined],
])("the version %s finds %s", (typed, name) => {
  expect(matchVersion(typed, VERSIONS)?.name).toBe(name);
});

test.each([
  ["de-AT", "de"],
  ["de_DE.UTF-8", "de"],
  ["zh-TW", "zh-Hant"],
  ["zh", "zh-Hans"],
  ["pt", "pt-BR"],
  ["nl", undefined],
])("the language %s finds %s", (typed, code) => {
  const languages = ["zh-Hant", "zh-Hans", "de", "pt-BR"].map((each) => ({
    code: each,
    label: each,
    prefix: each,
  }));
  expect(matchLanguage(typed, languages)?.code).toBe(code);
});

describe("through a real client", () => {
  let site, server, client, tools;
  beforeAll(async () => {
    site = await buildSite(EDITIONS);
    server = await startServer(site.dist);
    client = await Object.values(CLIENTS)[0](`${server.origin}/help/mcp`);
    ({ tools } = await client.listTools());
  });
  afterAll(async () => {
    await client?.close();
    await server?.stop();
  });
  const call = async (name, input = {}) => {
    const { structuredContent, content, isError } = await client.callTool({ name, arguments: input });
    expect(errorsAgainst(tools.find((tool) => tool.name === name).outputSchema, structuredContent)).toEqual(
      [],
    );
    return { ...structuredContent, isError, said: content[0].text };
  };

  test("each of the ten tools refuses an unknown version, with the known ones", async () => {
    expect(tools).toHaveLength(10);
    for (const { name, inputSchema } of tools) {
      const input = inputSchema.required?.includes("query") ? { query: "draft" } : {};
      expect(await call(name, { ...input, docs_version: "2.9" })).toMatchObject({
        isError: true,
        said: expect.stringContaining("3.0 (default), 2.10 (unmaintained), 1.x"),
      });
      expect((await call(name, { ...input, docs_version: "3.0.2", language: "de" })).said).toMatch(
        /^Docs of version 3.0 \(current\), language de\./,
      );
    }
    expect(client.getInstructions()).toMatch(/installed.*docs_version/);
  });

  test("a search covers one edition, its untranslated pages included", async () => {
    const hits = async (input) =>
      (await call("search_public_docs", input)).results.map(
        ({ id, docsVersion, language }) => `${id} ${docsVersion} ${language}`,
      );
    expect(await hits({ query: "tried" })).toEqual(["retries 3.0 en"]);
    expect(await hits({ query: "tried", docs_version: "v2.10.7" })).toEqual(["2.10/retries 2.10 en"]);
    expect(await hits({ query: "Sendung", docs_version: "2.10", language: "de-AT" })).toEqual([
      "de/2.10/retries 2.10 de",
    ]);
    expect(await hits({ query: "dovecote", within: "de/2.10" })).toEqual(["de/2.10/pigeons 2.10 en"]);
  });

  test.each(["dovecote", "how does a draft get to the dovecote"])(
    "a search for %j names the version that has it",
    async (query) => {
      const found = await call("search_public_docs", { query });
      expect(found.otherVersions).toEqual([{ docsVersion: "2.10", id: "2.10/pigeons" }]);
      expect(found.results.filter(({ docsVersion }) => docsVersion !== "3.0")).toEqual([]);
    },
  );

  test("a search that finds nothing names the language that has a match", async () => {
    const found = await call("search_public_docs", { query: "پیش‌نویس" });
    expect([found.results, found.note]).toEqual([[], expect.stringContaining('language: "fa"')]);
    expect((await call("search_public_docs", { query: "xylophone" })).note ?? "").not.toContain("language");
  });

  test.each([
    [{ id: "retries", docs_version: "2.10" }, "2.10/retries"],
    [{ id: "again", docs_version: "2.10", language: "de" }, "de/2.10/retries"],
    [{ id: "2.10/retries#waits" }, "2.10/retries#waits"],
    [{ id: "de/retries", docs_version: "2.10" }, "de/2.10/retries"],
    [{ id: "https://docs.example.test/help/de/2.10.md" }, "de/2.10"],
    [{ id: "index", docs_version: "1.7" }, "v1"],
    [{ id: "../old/pigeons.md", docs_version: "2.10" }, "2.10/pigeons"],
  ])("%j fetches %s", async (input, id) => {
    expect((await call("fetch_public_doc", input)).id).toBe(id);
  });

  test("no page is passed off as another version's", async () => {
    expect(await call("fetch_public_doc", { id: "pigeons" })).toMatchObject({
      isError: true,
      said: expect.stringContaining("2.10 (id: 2.10/pigeons)"),
    });
    expect(await call("fetch_public_doc", { id: "v1/retries", docs_version: "2.10" })).toMatchObject({
      docsVersion: "1.x",
      warning: expect.stringContaining("NOT from version 2.10"),
    });
    expect(await call("fetch_public_doc", { id: "retries", language: "nl" })).toMatchObject({
      language: "en",
      warning: expect.stringContaining("en, de, fa"),
    });
  });

  test("records belong to their edition, and the status lists the editions", async () => {
    expect((await call("search_glossary", { query: "draft", docs_version: "2.10" })).terms).toMatchObject([
      { definition: "A letter in a drawer.", docsVersion: "2.10" },
    ]);
    expect((await call("get_capability", { id: "holding", language: "de" })).capability).toMatchObject({
      id: "de/capabilities/holding",
      status: "beta",
      language: "en",
    });
    expect((await call("get_changelog", { docs_version: "2.10" })).releases).toEqual([]);
    expect(await call("get_product_status")).toMatchObject({
      docsVersions: [
        { name: "3.0", default: true },
        { name: "2.10", status: "unmaintained" },
        { name: "1.x" },
      ],
      languages: [{ code: "en", default: true }, { code: "de", label: "Deutsch" }, { code: "fa" }],
    });
  });

  test("compare_to gives a patch in pieces, in which a link's version is no change", async () => {
    let [diff, cursor] = ["", undefined];
    do {
      const piece = await call("fetch_public_doc", {
        id: "retries",
        compare_to: "2.10",
        max_length: 200,
        cursor,
      });
      [diff, cursor] = [diff + piece.diff, piece.nextCursor];
    } while (cursor);
    expect(applyPatch(site.read("2.10/retries.md").replaceAll("/2.10/", "/"), diff)).toBe(
      site.read("retries.md"),
    );
    expect(diff.match(/^[-+]A send is tried \w+/gm)).toEqual([
      "-A send is tried three",
      "+A send is tried five",
    ]);
    expect(await call("fetch_public_doc", { id: "retries#waits", compare_to: "2.10" })).toMatchObject({
      diff: "",
      note: expect.stringContaining("the same"),
    });
    expect(await call("fetch_public_doc", { id: "pigeons", compare_to: "2.10" })).toMatchObject({
      diff: expect.stringContaining("+++ /dev/null"),
      docsVersion: "2.10",
    });
    expect((await call("fetch_public_doc", { id: "retries", compare_to: "9" })).isError).toBe(true);
  });

  test("resources and prompts follow", async () => {
    const { contents } = await client.readResource({
      uri: "https://docs.example.test/help/de/2.10/retries.md",
    });
    expect(contents[0].text).toBe(site.read("de/2.10/retries.md"));
    const { messages } = await client.getPrompt({
      name: "answer_from_docs",
      arguments: { question: "How often?", docs_version: "2.10.1" },
    });
    expect(messages[0].content.text).toContain('Pass docs_version: "2.10"');
  });

  test("each edition has its own 404 page, and the commands know editions", async () => {
    const lost = await fetch(`${server.origin}/help/de/2.10/nowhere/`);
    expect([lost.status, await lost.text()]).toEqual([404, site.read("de/2.10/404.html")]);
    const verified = await lockstep([
      "verify",
      `${server.origin}/help/de/`,
      "--endpoint",
      `${server.origin}/help/mcp`,
    ]);
    expect([verified.code, verified.output]).toEqual([0, expect.stringContaining("28 ")]);
    const found = await lockstep(["search", "dovecote", "--docs-version", "2.10", "--site", site.dist]);
    expect(found.stdout).toContain("/help/2.10/pigeons/");
  });
});
