import { request as httpRequest } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildSite } from "../../support/cli.ts";
import { MODERN, rpcRequest, send, startServer } from "../../support/server.ts";
import { manifestOf, PARCEL } from "../../support/server-site.ts";

const K = "io.modelcontextprotocol/";
const LEGACY = ["2025-11-25", "2025-06-18", "2025-03-26"];
const SETTINGS = `name: Parcel
url: https://docs.example.test/help/
mcp:
  allowed_origins: [https://app.example.test/]
  instructions: Ask about parcels.
`;
const FILLER = Object.fromEntries(Array.from({ length: 230 }, (_, n) => [`notes/n${n}.md`, `# Note ${n}\n`]));

let server;
let strict;
let build;

beforeAll(async () => {
  const { dist } = await buildSite({ ...PARCEL, ...FILLER, "site.yaml": SETTINGS });
  build = manifestOf(dist).build;
  server = await startServer(dist);
  strict = await startServer(dist, ["--strict-protocol", "--public-url", "https://staging.example.test"]);
});
afterAll(() => Promise.all([server?.stop(), strict?.stop()]));

const post = (body, headers = {}, to = server) =>
  send(to.endpoint, {
    method: "POST",
    headers,
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
const message = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });
const outcome = ({ status, json }) => [status, json?.error?.code];
const OK = [200, undefined];

describe("every request", () => {
  test.each([
    ["https://docs.example.test", 200],
    ["https://app.example.test", 200],
    ["http://localhost:5173", 200],
    ["http://[::1]:5173", 200],
    ["http://docs.example.test", 403],
    ["https://docs.example.test.other.test", 403],
    ["http://localhost.other.test", 403],
    ["http://127.0.0.1.other.test", 403],
    ["https://staging.example.test", 403],
    ["null", 403],
    ["", 403],
  ])("the origin %j gets %i", async (origin, status) => {
    const reply = await server.rpc("tools/list", {}, { headers: { origin } });
    expect(outcome(reply)).toEqual(status === 200 ? OK : [403, -32600]);
    expect(reply.headers["access-control-allow-origin"]).toBe(status === 200 ? origin : undefined);
  });

  test.each([
    ["docs.example.test", 200],
    ["Docs.Example.Test:443", 200],
    ["localhost:9", 200],
    ["app.example.test", 403],
    ["rebound.test", 403],
  ])("the host %s gets %i", async (host, status) => {
    expect((await server.rpc("tools/list", {}, { headers: { host } })).status).toBe(status);
  });

  test("--public-url allows its own origin and host, and makes URLs absolute", async () => {
    const headers = { host: "staging.example.test", origin: "https://staging.example.test" };
    const { json } = await strict.rpc(
      "tools/call",
      { name: "fetch_public_doc", arguments: { id: "mcp" } },
      { headers },
    );
    expect(json.result.structuredContent.url).toBe("https://staging.example.test/help/mcp/");
  });

  test("the origin is checked before the method", async () => {
    expect((await send(server.endpoint, { headers: { origin: "https://other.test" } })).status).toBe(403);
  });

  test("a preflight names the three MCP headers", async () => {
    const reply = await send(server.endpoint, {
      method: "OPTIONS",
      headers: { origin: "https://app.example.test" },
    });
    expect([reply.status, reply.text]).toEqual([204, ""]);
    expect(reply.headers["access-control-allow-headers"]).toContain(
      "MCP-Protocol-Version, Mcp-Method, Mcp-Name",
    );
  });

  test.each(["GET", "DELETE", "PUT", "PATCH", "OPTIONS"])("%s gets 405 and the reason", async (method) => {
    const reply = await send(server.endpoint, { method });
    expect([...outcome(reply), reply.headers.allow]).toEqual([405, -32600, "POST"]);
    expect(reply.json.error.message).toContain("POST only");
  });

  test.each([{}, { "transfer-encoding": "chunked" }])("the body limit is exact with %j", async (headers) => {
    const ping = JSON.stringify(message("ping"));
    expect(outcome(await post(ping.padEnd(262_144), headers))).toEqual(OK);
    expect(outcome(await post(ping.padEnd(262_145), headers))).toEqual([413, -32600]);
    expect(outcome(await post("é".repeat(131_073), headers))).toEqual([413, -32600]);
  });

  test.each([
    [{ "content-length": "300000" }, 1],
    [{ "transfer-encoding": "chunked" }, 300_000],
  ])("an oversized body is refused before it ends, with %j", async (headers, length) => {
    const request = httpRequest(server.endpoint, { method: "POST", headers });
    const status = await new Promise((resolve, reject) => {
      request.on("response", (response) => resolve(response.statusCode)).on("error", reject);
      request.write("x".repeat(length));
    });
    request.destroy();
    expect(status).toBe(413);
  });

  test.each([undefined, "application/json", "*/*", "text/event-stream"])(
    "Accept: %s gets JSON",
    async (accept) => {
      const headers = { accept, "mcp-session-id": "abc", "last-event-id": "4" };
      const reply = await server.rpc("tools/list", {}, { headers });
      expect([reply.status, reply.headers["content-type"]]).toEqual([200, "application/json"]);
      expect(reply.headers).not.toHaveProperty("mcp-session-id");
      expect(reply.headers["lockstep-build"]).toBe(build);
    },
  );

  test.each([
    ["", -32700],
    ["{", -32700],
    ["[]", -32600],
    [JSON.stringify([message("ping")]), -32600],
    ["null", -32600],
    ["{}", -32600],
    ['{"jsonrpc":"2.0","id":null,"method":"ping"}', -32600],
    ['{"jsonrpc":"2.0","id":1.5,"method":"ping"}', -32600],
    ['{"jsonrpc":"2.0","id":9007199254740993,"method":"ping"}', -32600],
  ])("%j gets 400, %i and no id", async (body, code) => {
    const reply = await post(body);
    expect(outcome(reply)).toEqual([400, code]);
    expect(reply.json).not.toHaveProperty("id");
  });

  test.each([
    { id: 7, method: "ping" },
    { jsonrpc: "2.0", id: 7, result: {} },
    { jsonrpc: "2.0", id: 7, method: "ping", params: [] },
  ])("%j is no request, but keeps its id", async (body) => {
    const reply = await post(body);
    expect([...outcome(reply), reply.json.id]).toEqual([400, -32600, 7]);
  });

  test.each([0, -1, "", "a"])("the id %j comes back, after a BOM too", async (id) => {
    expect((await post(`\uFEFF${JSON.stringify({ ...message("ping"), id })}`)).json).toEqual({
      jsonrpc: "2.0",
      id,
      result: {},
    });
  });

  test.each(["notifications/initialized", "tools/list", "unheard/of"])(
    "the notification %s gets 202",
    async (method) => {
      const reply = await post({ jsonrpc: "2.0", method });
      expect([reply.status, reply.text]).toEqual([202, ""]);
    },
  );
});

describe("which revision", () => {
  test("the header alone chooses it, and with none it is the oldest", async () => {
    const headers = { "mcp-protocol-version": MODERN, "mcp-method": "tools/list" };
    expect((await post(message("tools/list"), headers)).json.result.resultType).toBe("complete");
    expect(Object.keys((await post(message("tools/list"))).json.result)).toEqual(["tools"]);
  });

  test("initialize without _meta is legacy whatever the header says", async () => {
    const reply = await post(message("initialize", { protocolVersion: MODERN }), {
      "mcp-protocol-version": MODERN,
    });
    expect(reply.json.result.protocolVersion).toBe("2025-11-25");
  });

  test.each([
    [{ _meta: { [`${K}protocolVersion`]: "2024-11-05" } }, {}],
    [{}, { "mcp-protocol-version": "2024-11-05" }],
  ])("an unknown one is refused with those that we speak: %j %j", async (params, headers) => {
    const reply = await post(message("tools/list", params), headers);
    expect(outcome(reply)).toEqual([400, -32022]);
    expect(reply.json.error.data).toEqual({ supported: [MODERN, ...LEGACY], requested: "2024-11-05" });
  });
});

describe("modern requests", () => {
  const status = { name: "get_product_status" };

  test.each([
    { "mcp-protocol-version": undefined },
    { "mcp-protocol-version": "2025-11-25" },
    { "mcp-method": undefined },
    { "mcp-method": "Tools/Call" },
    { "mcp-name": undefined },
    { "mcp-name": "get_changelog" },
    { "mcp-name": "=?base64?!!!?=" },
    { "mcp-name": "=?base64?/w==?=" },
  ])("headers that do not mirror the body are refused: %o", async (headers) => {
    expect(outcome(await server.rpc("tools/call", status, { headers }))).toEqual([400, -32020]);
  });

  test.each(["  get_product_status\t", `=?base64?${btoa("get_product_status")}?=`])(
    "Mcp-Name may be %j",
    async (name) => {
      expect(outcome(await server.rpc("tools/call", status, { headers: { "mcp-name": name } }))).toEqual(OK);
    },
  );

  test("a base64 Mcp-Name is read as UTF-8", async () => {
    const { json } = await server.rpc("resources/read", {
      uri: "https://docs.example.test/help/guides/café.md",
    });
    expect(json.result.contents[0].text).toContain("Accents");
  });

  test.each(["ping", "initialize", "resources/subscribe", "constructor"])("%s is unknown", async (method) => {
    expect(outcome(await server.rpc(method))).toEqual([404, -32601]);
  });

  test.each([
    ["server/discover", {}, true],
    ["tools/list", {}, true],
    ["resources/list", {}, true],
    ["resources/templates/list", {}, true],
    ["prompts/list", {}, true],
    ["resources/read", { uri: "https://docs.example.test/help/index.md" }, true],
    ["tools/call", status, false],
  ])("%s has its envelope", async (method, params, cacheable) => {
    const { result } = (await server.rpc(method, params)).json;
    expect(result).toMatchObject({
      resultType: "complete",
      _meta: { [`${K}serverInfo`]: { version: build } },
    });
    expect([result.cacheScope, result.ttlMs]).toEqual(
      cacheable ? ["public", 60_000] : [undefined, undefined],
    );
  });

  test("server/discover gives the revisions, capabilities and the site's instructions", async () => {
    expect((await server.rpc("server/discover")).json.result).toMatchObject({
      supportedVersions: [MODERN, ...LEGACY],
      instructions: "Ask about parcels.",
      capabilities: {
        tools: { listChanged: false },
        resources: { listChanged: false, subscribe: false },
        prompts: { listChanged: false },
        completions: {},
      },
    });
  });

  test("tools name the site, and are all read-only", async () => {
    const { tools } = (await server.rpc("tools/list")).json.result;
    expect([tools.length, tools[0].title]).toEqual([10, "Search Parcel documentation"]);
    for (const { annotations } of tools) {
      expect(annotations).toEqual({
        readOnlyHint: true,
        idempotentHint: true,
        destructiveHint: false,
        openWorldHint: false,
      });
    }
  });

  test("a list's pages hold each item once", async () => {
    const first = (await server.rpc("resources/list")).json.result;
    const second = (await server.rpc("resources/list", { cursor: first.nextCursor })).json.result;
    const names = [...first.resources, ...second.resources].map(({ name }) => name);
    expect(second.nextCursor).toBeUndefined();
    expect(new Set(names).size).toBe(names.length);
    expect(names.filter((name) => name.startsWith("notes/"))).toHaveLength(230);
  });

  test("completion gives at most 100 values", async () => {
    const [{ uriTemplate }] = (await server.rpc("resources/templates/list")).json.result.resourceTemplates;
    const params = {
      ref: { type: "ref/resource", uri: uriTemplate },
      argument: { name: "id", value: "notes/" },
    };
    const { values, total, hasMore } = (await server.rpc("completion/complete", params)).json.result
      .completion;
    expect([values.length, total, hasMore]).toEqual([100, 230, true]);
  });

  test("a subscription is acknowledged, granted nothing and closed", async () => {
    const reply = await server.rpc("subscriptions/listen", { notifications: { toolsListChanged: true } });
    const _meta = { [`${K}subscriptionId`]: 1 };
    const events = [...reply.text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
    expect(reply.headers["content-type"]).toBe("text/event-stream");
    expect(events).toMatchObject([
      { method: "notifications/subscriptions/acknowledged", params: { _meta } },
      { id: 1, result: { resultType: "complete", _meta } },
    ]);
    expect(events[0].params.notifications).toEqual({});
  });

  test.each([undefined, { [`${K}protocolVersion`]: MODERN }])(
    "_meta of %j is refused only when strict",
    async (_meta) => {
      expect(outcome(await server.rpc("tools/list", { _meta }))).toEqual(OK);
      expect(outcome(await strict.rpc("tools/list", { _meta }))).toEqual([400, -32602]);
    },
  );
});

describe.each(LEGACY)("requests of %s", (revision) => {
  test("initialize echoes it", async () => {
    const { result } = (await post(message("initialize", { protocolVersion: revision }))).json;
    expect(Object.keys(result)).toEqual(["protocolVersion", "capabilities", "serverInfo", "instructions"]);
    expect(result.protocolVersion).toBe(revision);
  });

  test("mirrored headers may be absent, but not wrong", async () => {
    expect((await server.rpc("ping", {}, { revision })).json.result).toEqual({});
    expect(outcome(await server.rpc("ping", {}, { revision, headers: { "mcp-method": "x" } }))).toEqual([
      400, -32020,
    ]);
    const wrongName = { revision, headers: { "mcp-name": "x" } };
    expect(outcome(await server.rpc("tools/call", { name: "get_changelog" }, wrongName))).toEqual([
      400, -32020,
    ]);
  });

  test.each(["server/discover", "nothing"])("%s is unknown, with HTTP 200", async (method) => {
    expect(outcome(await server.rpc(method, {}, { revision }))).toEqual([200, -32601]);
  });
});

describe.each([MODERN, ...LEGACY])("failures inside a method of %s", (revision) => {
  const badLimit = { name: "search_public_docs", arguments: { query: "a", limit: "many" } };

  test.each([
    ["tools/call", { name: "drop_tables" }, "drop_tables"],
    ["tools/call", {}, '"name"'],
    ["tools/call", { name: "search_public_docs" }, '"query"'],
    ["tools/call", badLimit, '"limit"'],
    ["prompts/get", { name: "nothing" }, "nothing"],
    ["resources/read", {}, '"uri"'],
    ["resources/list", { cursor: "0000000000000000-200" }, '"cursor"'],
    ["tools/list", { cursor: 3 }, '"cursor"'],
    ["completion/complete", { ref: { type: "ref/prompt", name: "x" } }, '"argument"'],
  ])("%s with %j names %s", async (method, params, field) => {
    const reply = await server.rpc(method, params, { revision });
    expect(outcome(reply)).toEqual([200, -32602]);
    expect(reply.json.error.message).toContain(field);
  });

  test("a prompt names the argument that it lacks", async () => {
    const [prompt] = (await server.rpc("prompts/list", {}, { revision })).json.result.prompts;
    const { error } = (await server.rpc("prompts/get", { name: prompt.name }, { revision })).json;
    expect(error).toMatchObject({ code: -32602, message: expect.stringContaining(prompt.arguments[0].name) });
  });

  test("a miss is a result, complete in both its forms", async () => {
    const params = { name: "fetch_public_doc", arguments: { id: "guides/hols" } };
    const { result } = (await server.rpc("tools/call", params, { revision })).json;
    expect(result).toMatchObject({
      isError: true,
      structuredContent: { build, error: result.content[0].text },
    });
  });

  test("an unknown resource has the revision's code", async () => {
    const { error } = (await server.rpc("resources/read", { uri: "test://none" }, { revision })).json;
    expect(error).toMatchObject({
      code: revision === MODERN ? -32602 : -32002,
      data: { uri: "test://none" },
    });
  });

  test("when strict, bad arguments are a result from 2025-11-25 on", async () => {
    const { json } = await strict.rpc("tools/call", badLimit, { revision });
    expect(json).toMatchObject(
      revision >= "2025-11-25" ? { result: { isError: true } } : { error: { code: -32602 } },
    );
  });
});

describe("discovery", () => {
  test.each(["/", "/help/"])("mcp.json stands under %s, for any origin", async (prefix) => {
    const reply = await send(`${server.origin}${prefix}.well-known/mcp.json`, {
      headers: { origin: "https://other.test" },
    });
    expect(reply.headers["access-control-allow-origin"]).toBe("*");
    expect(reply.json).toEqual({
      endpoint: "https://docs.example.test/help/mcp",
      transport: "streamable-http",
      protocolVersion: MODERN,
      supportedVersions: [MODERN, ...LEGACY],
      tools: (await server.rpc("tools/list")).json.result.tools.map(({ name }) => name),
      authentication: "none for the public documentation tools",
    });
  });

  test("the catalog leads to the server card", async () => {
    const catalog = await send(`${server.origin}/.well-known/ai-catalog.json`);
    const [entry] = catalog.json.entries;
    const card = await send(server.origin + new URL(entry.url).pathname);
    expect(entry.url).toBe("https://docs.example.test/help/mcp/server-card");
    expect(card.headers["content-type"]).toBe("application/mcp-server-card+json");
    expect(card.json.remotes[0].url).toBe("https://docs.example.test/help/mcp");
    for (const { headers } of [catalog, card]) expect(headers["access-control-allow-origin"]).toBe("*");
  });

  test("a POST to another path is told where the endpoint is", async () => {
    const reply = await send(`${server.origin}/mcp`, rpcRequest("tools/list"));
    expect([reply.status, reply.text]).toEqual([405, expect.stringContaining("/help/mcp")]);
  });
});
