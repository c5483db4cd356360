import { readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createHandler } from "../../../server/node/folder-handler.ts";
import { createWorkspaceGate, openKeyStore } from "../../../server/workspace/library.ts";
import { lockstep, ROOT } from "../../support/cli.ts";
import { lacksPostgres, startPostgres } from "../../support/postgres.ts";
import { CLIENTS, rpcRequest, send, startServer } from "../../support/server.ts";
import { sqlTool } from "../../support/workspace.ts";

const FIXTURES = join(ROOT, "test/fixtures/format-1");
const BUILD = join(FIXTURES, "build");

describe("a build made by 0.1.0", () => {
  let server;
  let client;
  beforeAll(async () => {
    server = await startServer(BUILD);
    client = await CLIENTS["sdk 1.x"](server.endpoint);
    await client.listTools();
  });
  afterAll(async () => {
    await client?.close();
    await server?.stop();
  });

  test.each([
    ["search_public_docs", { query: "vinegar" }, { results: [{ id: "guides/descale#with-vinegar" }] }],
    ["search_public_docs", { query: "degres", status: "beta" }, { results: [{ title: "Keep warm" }] }],
    ["fetch_public_doc", { id: "guides/descale#with-vinegar" }, { text: expect.stringContaining("--rinse") }],
    ["get_capability", { id: "keep-warm" }, { capability: { status: "beta" } }],
    ["search_glossary", { query: "limescale" }, { total: 1 }],
    ["get_changelog", {}, { releases: [{ version: "1.0.0" }] }],
  ])("answers %s %j", async (name, input, expected) => {
    expect((await client.callTool({ name, arguments: input })).structuredContent).toMatchObject(expected);
  });

  test("is served byte for byte, with its redirects", async () => {
    const { files } = JSON.parse(readFileSync(join(BUILD, "_data/manifest.json"), "utf8"));
    for (const path of Object.keys(files).filter((path) => /^(?:_data|_assets|guides)\//.test(path))) {
      const { text } = await send(server.url + path.replace(/index\.html$/, ""));
      expect(text, path).toBe(readFileSync(join(BUILD, path), "utf8"));
    }
    expect((await send(`${server.url}old/`)).headers.location).toBe("/guides/descale/");
  });

  test("is searched by the command", async () => {
    expect((await lockstep(["search", "vinegar", "--site", BUILD])).stdout).toContain("#with-vinegar");
  });
});

test.skipIf(lacksPostgres())("key tables made by 0.1.0 keep their keys, revocations and audit", async () => {
  const READER = "lsk_5ee901ee8dbe_30f12d12bc1fd35e112f2e137fa0faacd4aebeffda06ca179d0406b6027098b2";
  const RETIRED = "lsk_b467ea3abab0_65f7a70e28d3a20ce9ad4695e82fc4ba8cb0d1ba5faf990051f8cdabda9ec941";
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const root = new pg.Client(postgres.as("postgres"));
  await root.connect();
  await root.query("create role owner login; create role tools login");
  await root.query(readFileSync(join(FIXTURES, "key-tables.sql"), "utf8"));
  await root.end();

  const keys = await openKeyStore({ database: postgres.as("owner") });
  onTestFinished(keys.close);
  await keys.migrate();
  expect((await keys.list()).map(({ label }) => label).sort()).toEqual(["reader", "retired"]);

  const log = () => {};
  const gate = await createWorkspaceGate({ tools: [sqlTool("read")], database: postgres.as("tools"), log });
  onTestFinished(gate.close);
  const handler = await createHandler({ dist: BUILD, extension: gate, log });
  const statusWith = async (key) => {
    const request = rpcRequest("tools/call", { name: "read_sql", arguments: { statements: ["select 1"] } });
    request.headers.authorization = `Bearer ${key}`;
    return (await handler(new Request("https://kettle.example/mcp", request))).status;
  };
  expect([await statusWith(READER), await statusWith(RETIRED)]).toEqual([200, 401]);
  expect((await keys.audit()).map(({ outcome }) => outcome)).toEqual(["revoked-key", "done", "done"]);
});
