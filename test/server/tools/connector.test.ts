import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { buildSite } from "../../support/cli.ts";
import { CLIENTS, caller, send, startServer } from "../../support/server.ts";
import { PARCEL } from "../../support/server-site.ts";

const HOME = "https://docs.example.test/help/";
let site;
let server;
let connector;

beforeAll(async () => {
  site = await buildSite({
    ...PARCEL,
    "site.yaml": `name: Parcel Post and Packing\nurl: ${HOME}\nlanguages: [{ code: en }, { code: de }]\n`,
    "de/index.md": "# Paket\n\nEntwürfe warten.",
    "long.md": `# Long\n\n${"Many words.\n\n".repeat(9000)}`,
  });
  server = await startServer(site.dist);
  connector = `${server.endpoint}/connector`;
});
afterAll(() => server?.stop());

test.each(Object.keys(CLIENTS))("%s uses both endpoints, and gets the same text from each", async (name) => {
  const [main, client] = [await CLIENTS[name](server.endpoint), await CLIENTS[name](connector)];
  onTestFinished(() => Promise.all([main.close(), client.close()]));
  expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual(["search", "fetch"]);
  expect((await main.listTools()).tools).toHaveLength(10);
  const call = async (tool, input) => {
    const { content, structuredContent } = await client.callTool({ name: tool, arguments: input });
    expect(content).toEqual([{ type: "text", text: JSON.stringify(structuredContent) }]);
    return structuredContent;
  };

  const url = `${HOME}guides/hold/`;
  expect(await call("search", { query: "someone", other: 1 })).toEqual({
    results: [{ id: "guides/hold", title: "Hold a draft", url: `${url}#release` }],
  });
  const { text } = (await main.callTool({ name: "fetch_public_doc", arguments: { id: "guides/hold" } }))
    .structuredContent;
  expect(await call("fetch", { id: "guides/hold" })).toEqual({
    id: "guides/hold",
    title: "Hold a draft",
    text,
    url,
    metadata: { source: "guides/hold.md", type: "page", build: expect.any(String) },
  });
  expect(await call("search", { query: "qqqzzz" })).toEqual({ results: [] });
  expect((await call("fetch", { id: `${HOME}de/` })).title).toBe("Paket");
  expect(await client.callTool({ name: "fetch", arguments: { id: "guides/hlod" } })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("guides/hold") }],
  });
});

test("a long page comes in pieces that rejoin", async () => {
  const pieces = [];
  for (let id = "long"; id; id = pieces.at(-1).metadata.nextId)
    pieces.push((await caller(connector).callTool("fetch", { id })).structuredContent);
  expect([pieces.length, pieces.map(({ text }) => text).join("")]).toEqual([2, site.read("long.md")]);
});

test("the connector has the endpoint's guards, and shares its rate limit", async () => {
  const limited = await startServer(site.dist, ["--rate-limit", "3"]);
  onTestFinished(() => limited.stop());
  const address = `${limited.endpoint}/connector`;
  const statusOf = async (options) => (await send(address, { method: "POST", ...options })).status;
  expect(await statusOf({ headers: { origin: "https://other.example.test" } })).toBe(403);
  expect(await statusOf({ headers: { host: "other.example.test" } })).toBe(403);
  expect(await statusOf({ method: "GET" })).toBe(405);
  expect(await statusOf({ body: " ".repeat(262_145) })).toBe(413);
  for (const _ of [1, 2]) expect((await limited.rpc("tools/list")).status).toBe(200);
  expect((await caller(address).rpc("tools/list")).status).toBe(429);
});

test("the list of tools is under 20 kB, with editions and without", async () => {
  const plain = await startServer((await buildSite(PARCEL)).dist);
  onTestFinished(() => plain.stop());
  for (const each of [server, plain])
    expect((await each.rpc("tools/list")).bytes.length).toBeLessThan(20_000);
});

test("the server card can be revalidated, from any origin", async () => {
  const card = `${server.endpoint}/server-card`;
  const { headers } = await send(card);
  expect(headers["access-control-expose-headers"]).toContain("ETag");
  const statusWith = async (tag) => (await send(card, { headers: { "if-none-match": tag } })).status;
  expect([await statusWith(`W/${headers.etag}`), await statusWith('"other"')]).toEqual([304, 200]);
});

test("a build under a base path says that its robots.txt has no effect", () => {
  expect(site.output).toContain("/help/robots.txt has no effect");
});
