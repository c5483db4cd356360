import { describe, expect, test } from "vitest";
import { toolSite } from "../../support/tool-site.ts";

const HOME = "https://docs.example.test/help/";
const ids = (list) => list.map(({ id }) => id);

const site = toolSite({
  "site.yaml": `name: Post\nurl: ${HOME}\n`,
  "index.md": "# Post\n\nSend mail.",
  "guides/02-Team Roles.md":
    "---\naudience: admin\nlast_verified: 2026-03-01\nredirect_from: /old/roles\n---\n# Team roles\n\nWho may release a held draft.\n\n" +
    "## Errors\n\nFirst.\n\n### Deep\n\nInside.\n\n## Errors\n\nSecond.\n\n## server.port\n\nA zebra listens.",
  "guides/Café.md": "# Café\n\nCoffee.\n\n## Crème\n\nMilk.",
  "guides/c#.md": "# C sharp\n\nA language.\n\n## Setup\n\nInstall.",
  "capabilities/01-export.md":
    "---\nstatus: beta\nsince: 1.10\naliases: [Download]\nlimits:\n  Rows: 500\n---\n# Bulk export\n\nExports invoices.",
  "capabilities/fax.md": "---\nstatus: deprecated\n---\n# Fax\n\nSends paper.\n\nIt needs a modem.",
  "workflows/send.md":
    "# Sending\n\nHow mail goes.\n\n## Stages\n\n1. **Write** — Type it.\n2. **Post** — Send it.",
  "protocols/smtp.md": "---\nrevision: RFC 5321\n---\n# SMTP\n\nMail transfer.",
  "glossary.md":
    "# Glossary\n\n## Draft\n\nUnsent mail.\n\n## Held draft\n\nIt waits for approval.\n\n## Outbox\n\nThe queue.",
  "changelog.md": [
    "# Changelog",
    "## Unreleased\n\n- Plans.",
    "## 2.0.0-beta.1 - 2026-05-01\n\n- Trial.",
    "## 1.10.0 - 2026-04-01\n\n### Added\n\n- Caching of exports.\n- Dark mode.",
    "## 1.4.1 - 2026-02-01\n\n### Fixed\n\n- A stale cache.",
    "## 1.4.0 - 2026-01-01\n\n- Fax.",
    "## 1.1.0 - 2025-06-01\n\n- Start.",
  ].join("\n\n"),
});

describe("misnamed arguments", () => {
  test.each([
    ["get_changelog", { from: "1.4.0" }, /"from".*version, since/],
    ["fetch_public_doc", { url: HOME }, /"url".*id, section/],
    ["get_capability", { id: "nothing", constructor: 1 }, /"constructor"/],
    ["get_product_status", { random_string: "" }, /takes no arguments/],
  ])("%s %j answers, and says first what it ignored", async (name, input, message) => {
    const [{ warning, block }] = await site.pieces(name, input);
    expect(warning).toMatch(message);
    expect(block.split("\n\n")[0]).toBe(warning);
  });

  test("a refusal lists the right names", async () => {
    await expect(site.call("search_glossary", { term: "draft" })).rejects.toThrow("query (required), limit");
  });
});

describe("fetch_public_doc", () => {
  test.each([
    ["Guides/Team-Roles/", "guides/team-roles"],
    [`${HOME}guides/team-roles/?from=x#deep`, "guides/team-roles#deep"],
    ["/help/guides/team-roles.md", "guides/team-roles"],
    ["/guides/team-roles.html", "guides/team-roles"],
    ["/help/guides/team-roles/index.html", "guides/team-roles"],
    [".\\guides\\02-Team Roles.md", "guides/team-roles"],
    ["/help/old/roles/#errors-1", "guides/team-roles#errors-1"],
    ["guides/team-roles#server-port", "guides/team-roles#serverport"],
    ["guides/team-roles#team-roles", "guides/team-roles"],
    ["guides/cafe\u0301#cre\u0300me", "guides/café#crème"],
    [`${HOME}guides/caf%C3%A9/#cr%C3%A8me`, "guides/café#crème"],
    ["guides/C#", "guides/c#"],
    ["guides/c##setup", "guides/c##setup"],
    [`${HOME}guides/c%23/#setup`, "guides/c##setup"],
    [HOME, "index"],
    ["/", "index"],
  ])("%s is %s", async (id, expected) => {
    const found = await site.data("fetch_public_doc", { id });
    expect([found.id, found.error]).toEqual([expected, undefined]);
    expect((await site.data("fetch_public_doc", { id: found.url })).id).toBe(expected);
  });

  test("a page is its twin, and a section runs to the next heading that is no deeper", async () => {
    const [page] = await site.pieces("fetch_public_doc", { id: "guides/team-roles" });
    expect(page).toMatchObject({
      text: site.built.read("guides/team-roles.md"),
      source: "guides/02-Team Roles.md",
      lastVerified: "2026-03-01",
    });
    expect(page.block).toContain(page.text);
    expect(page.outline.map(({ anchor }) => anchor)).toEqual(["errors", "deep", "errors-1", "serverport"]);
    const textOf = async (section) =>
      (await site.data("fetch_public_doc", { id: page.id, section })).text.trim();
    expect(await textOf("## Errors")).toBe("## Errors\n\nFirst.\n\n### Deep\n\nInside.");
    expect(await textOf("errors-1")).toBe("## Errors\n\nSecond.");
  });

  test.each([
    ["guides/team-role", "guides/team-roles"],
    ["docs/team-roles.md", "guides/team-roles"],
    ["zebra", "guides/team-roles"],
    ["https://elsewhere.example/help/guides/team-roles/", "guides/team-roles"],
    ["guides/team-roles#deeb", "guides/team-roles#deep"],
  ])("the miss %s suggests %s", async (id, meant) => {
    const { isError, structuredContent, content } = await site.call("fetch_public_doc", { id });
    expect([isError, structuredContent.nearest[0]]).toEqual([true, meant]);
    expect(content[0].text).toContain("search_public_docs");
  });

  test("a folder has children, and no id gives the contents", async () => {
    expect(ids((await site.data("fetch_public_doc", { id: "guides" })).children)).toContain("guides/café");
    expect((await site.data("fetch_public_doc")).note).toMatch(/one folder.*guides/);
    expect(ids((await site.data("fetch_public_doc")).items)).toEqual(
      ids(site.built.json("_data/corpus.json").pages),
    );
  });

  test("a cursor is refused for another request or build", async () => {
    const { nextCursor, build } = await site.data("fetch_public_doc", {
      id: "guides/team-roles",
      max_length: 10,
    });
    const errorOf = async (id, cursor) => (await site.data("fetch_public_doc", { id, cursor })).error;
    expect(await errorOf("index", nextCursor)).toMatch(/another request/);
    expect(await errorOf("guides/team-roles", nextCursor.replace(build, "0".repeat(16)))).toMatch(
      /another build.*Start again/,
    );
    expect(await errorOf("index", "2")).toMatch(/not a cursor/);
  });
});

describe("search_public_docs", () => {
  test("a hit points at its section, and filters take any case", async () => {
    const { results } = await site.data("search_public_docs", {
      query: "zebra",
      audience: "Admin",
      type: "",
    });
    expect(results).toMatchObject([
      {
        id: "guides/team-roles#serverport",
        url: `${HOME}guides/team-roles/#serverport`,
        section: "server.port",
      },
    ]);
    expect(await site.data("search_public_docs", { query: "zebra", status: "beta" })).toMatchObject({
      results: [],
      note: expect.stringContaining("without status"),
    });
  });

  test.each([
    [{ query: " " }, /empty/],
    [{ query: "a".repeat(1001) }, /limit is 1000/],
    [{ query: "mail", status: "stable" }, /Use one of: available, beta/],
    [{ query: "mail", audience: "pilot" }, /Use one of: admin/],
  ])("says what to change: %#", async (input, message) => {
    expect((await site.data("search_public_docs", input)).error).toMatch(message);
  });
});

describe("records", () => {
  test.each([
    "capabilities/export",
    "export",
    "01-export.md",
    "bulk EXPORT",
    "download",
    `${HOME}capabilities/export/`,
  ])("%s names the capability", async (id) => {
    const [{ capability, block }] = await site.pieces("get_capability", { id });
    expect(capability).toMatchObject({ id: "capabilities/export", since: "1.10", limits: { Rows: "500" } });
    expect(block).toMatch(/status: beta.*Since: 1.10.*Rows: 500/s);
  });

  test("workflows and protocols give their own fields", async () => {
    const { workflow } = await site.data("get_workflow", { id: "send" });
    expect(workflow.stages.map(({ name }) => name)).toEqual(["Write", "Post"]);
    expect((await site.data("get_protocol", { id: "SMTP" })).protocol.revision).toBe("RFC 5321");
  });

  test("a miss is an error, a type with no records is not, and both point to search", async () => {
    const advice = expect.stringMatching(/No record does not mean no such feature.*search_public_docs/);
    expect(await site.data("get_capability", { id: "exprt" })).toMatchObject({
      error: advice,
      nearest: ["capabilities/export"],
    });
    expect(await site.call("get_technology", { id: "node" })).toMatchObject({
      isError: false,
      structuredContent: { items: [], note: advice },
    });
  });

  test.each([
    [{}, ["capabilities/export", "capabilities/fax"]],
    [{ status: "Deprecated" }, ["capabilities/fax"]],
    [{ query: "invoice" }, ["capabilities/export"]],
    [{ query: "modem" }, ["capabilities/fax"]],
    [{ status: "planned" }, []],
  ])("list_capabilities %j", async (input, expected) => {
    const pieces = await site.pieces("list_capabilities", { ...input, limit: 1 });
    expect(ids(pieces.flatMap(({ capabilities }) => capabilities))).toEqual(expected);
  });

  test.each([
    ["DRAFT", ["Draft", "Held draft"]],
    ["held-drafts", ["Held draft", "Draft"]],
    ["outbux", ["Outbox"]],
    ["what is a held draft?", ["Held draft", "Draft"]],
    ["queue", ["Outbox"]],
    ["zebra", []],
  ])("search_glossary %s", async (query, expected) => {
    expect((await site.data("search_glossary", { query })).terms.map(({ term }) => term)).toEqual(expected);
  });

  test("the latest release is a stable one", async () => {
    expect(await site.data("get_product_status")).toMatchObject({
      name: "Post",
      latestRelease: { version: "1.10.0", url: `${HOME}changelog/#1100---2026-04-01` },
      capabilitiesByStatus: { beta: [{ id: "capabilities/export" }] },
      oldestVerified: "2026-03-01",
    });
  });
});

describe("get_changelog", () => {
  const NEWEST = ["unreleased", "2.0.0-beta.1", "1.10.0"];
  test.each([
    [{ version: "v1.4" }, ["1.4.1", "1.4.0"]],
    [{ version: "1.1" }, ["1.1.0"]],
    [{ version: "latest" }, ["1.10.0"]],
    [{ since: "v1.9" }, NEWEST],
    [{ since: "1.4.0" }, [...NEWEST, "1.4.1"]],
    [{ since: "1.4.x" }, NEWEST],
    [{ since: "2026-02-01" }, NEWEST],
    [{ since: "2026/1/31", version: "1.4" }, ["1.4.1"]],
    [{ query: "caches" }, ["1.10.0", "1.4.1"]],
  ])("%j", async (input, expected) => {
    const { releases } = await site.data("get_changelog", input);
    expect(releases.map(({ version, kind }) => (kind === "unreleased" ? kind : version))).toEqual(expected);
  });

  test("the text says what has not shipped", async () => {
    const [{ block }] = await site.pieces("get_changelog", { since: "1.10.0" });
    expect(block).toMatch(/not yet released.*prerelease, not stable/s);
  });

  test("a query keeps only the matching changes", async () => {
    const { releases } = await site.data("get_changelog", { query: "dark" });
    expect(releases.map(({ changes }) => changes)).toEqual([[{ category: "Added", items: ["Dark mode."] }]]);
  });

  test.each([
    [{ since: "03/04/2026" }, /YYYY-MM-DD/],
    [{ since: "2026-02-30" }, /no such date/],
    [{ version: "1.5" }, /Nearest: .*1\.4\.1/],
  ])("refuses %j", async (input, message) => {
    expect((await site.data("get_changelog", input)).error).toMatch(message);
  });
});

test("each resource reads as its twin, and ids and versions complete", async () => {
  for (const { uri, name } of (await site.client.listResources()).resources) {
    expect((await site.client.readResource({ uri })).contents[0].text).toBe(site.built.read(`${name}.md`));
  }
  const [{ uriTemplate }] = (await site.client.listResourceTemplates()).resourceTemplates;
  const complete = async (ref, name, value) =>
    (await site.client.complete({ ref, argument: { name, value } })).completion.values;
  expect(await complete({ type: "ref/resource", uri: uriTemplate }, "id", "Team")).toEqual([
    "guides/team-roles",
  ]);
  expect(await complete({ type: "ref/prompt", name: "summarize_changes" }, "since", "v1.4")).toEqual([
    "1.4.1",
    "1.4.0",
  ]);
});
