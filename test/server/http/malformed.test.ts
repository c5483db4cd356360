import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildSite, ROOT } from "../../support/cli.ts";
import { MODERN, rpcRequest, send, startServer } from "../../support/server.ts";
import { manifestOf, PARCEL, sha256 } from "../../support/server-site.ts";

const OUTSIDE = "text from outside the manifest";

let site;
let server;
let tools;
let manifest;

beforeAll(async () => {
  site = await buildSite(PARCEL);
  manifest = manifestOf(site.dist);
  for (const folder of [site.root, site.dist]) writeFileSync(join(folder, "outside.md"), OUTSIDE);
  server = await startServer(site.dist, [
    "--rate-limit",
    "1000000",
    "--trust-proxy",
    "loopback",
    "--log-queries",
  ]);
  ({ tools } = (await server.rpc("tools/list")).json.result);
});
afterAll(() => server?.stop());

function expectHarmless(reply) {
  expect(reply.status).toBeLessThan(500);
  expect(reply.json?.error?.code).not.toBe(-32603);
  expect([OUTSIDE, site.root, ROOT].filter((secret) => reply.text.includes(secret))).toEqual([]);
  expect(reply.headers["lockstep-build"]).toBe(manifest.build);
  expect(server.output.stderr).toBe("");
}

function check(arbitrary, numRuns, request, more = () => {}) {
  const property = fc.asyncProperty(arbitrary, async (value) => {
    const reply = await request(value);
    expectHarmless(reply);
    more(reply);
  });
  return fc.assert(property, { seed: 20260728, numRuns });
}

const FRAGMENTS = [
  ...[
    "/",
    "/",
    "//",
    "..",
    "../",
    "%2e%2e",
    "%2f",
    "%5c",
    "\\",
    ".",
    "%00",
    "%",
    "%c0%af",
    "%ed%a0%80",
    "%0d%0a",
    "?",
    "#",
  ],
  ...[
    "outside.md",
    "outside",
    "guides",
    "hold",
    "old",
    "index",
    ".html",
    ".md",
    "_data",
    "manifest.json",
    "mcp",
  ],
  ...[
    "__proto__",
    "constructor",
    "http://",
    "https://x.test",
    "file:///",
    "@",
    ":",
    "*",
    "(",
    '"',
    "1.1",
    "v",
  ],
];
const pathLike = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 7 }).map((parts) => parts.join(""));
const text = fc.oneof(
  pathLike,
  fc.string(),
  fc.string({ unit: "binary" }),
  fc.constantFrom(
    "\ud800",
    "guides/hold#\udc00",
    "\0",
    " ",
    "a ".repeat(490),
    "x".repeat(50_000),
    "draft",
    "guides/hold",
  ),
);
const anything = fc.oneof(
  text,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(0, -1, 1e308, 2 ** 53, 1.5, { toString: 1 }),
);
const headerText = fc.oneof(
  fc.string(),
  pathLike,
  fc.constantFrom(
    MODERN,
    "tools/list",
    "=?base64??=",
    "bytes=5-",
    "bytes=-0",
    "text/markdown;q=",
    "::",
    "::ffff:1.2.3.4.5",
    "é",
  ),
);
const revision = fc.constantFrom(MODERN, "2025-11-25", "2025-03-26");

test("bodies", () => {
  const valid = rpcRequest("tools/call", { name: "search_public_docs", arguments: { query: "draft" } });
  const cut = fc
    .tuple(fc.nat(valid.body.length), fc.nat(8), fc.string({ maxLength: 3 }))
    .map(([at, length, put]) => valid.body.slice(0, at) + put + valid.body.slice(at + length));
  const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
  const nested = fc
    .constantFrom('"draft"', '{"query":"draft"}', `"${MODERN}"`, '"search_public_docs"')
    .map((part) => valid.body.replace(part, deep));
  const bodies = fc.oneof(
    { weight: 20, arbitrary: fc.oneof(cut, fc.json(), fc.uint8Array().map(Buffer.from)) },
    { weight: 1, arbitrary: nested },
  );
  return check(bodies, 1000, (body) => send(server.endpoint, { ...valid, body }));
});

test("params", () => {
  const method = fc.constantFrom(
    ...[
      "initialize",
      "tools/list",
      "tools/call",
      "resources/list",
      "resources/read",
      "resources/templates/list",
    ],
    ...["prompts/list", "prompts/get", "completion/complete", "subscriptions/listen", "__proto__"],
  );
  const prompt = fc.constantFrom("answer_from_docs", "summarize_changes");
  const params = fc.record(
    {
      name: fc.oneof(prompt, anything),
      uri: fc.oneof(
        anything,
        pathLike.map((path) => server.url + path),
      ),
      cursor: anything,
      arguments: fc.oneof(
        anything,
        fc.dictionary(fc.constantFrom("question", "since", "version", "__proto__"), text),
      ),
      protocolVersion: anything,
      ref: fc.oneof(
        anything,
        fc.record({ type: fc.constant("ref/prompt"), name: prompt }),
        fc.constant({ type: "ref/resource", uri: `${server.url}{+id}.md` }),
      ),
      argument: fc.oneof(
        anything,
        fc.record({ name: fc.constantFrom("id", "since", "version"), value: text }),
      ),
    },
    { requiredKeys: [] },
  );
  return check(fc.tuple(method, params, revision), 1000, ([name, given, version]) => {
    const long = String(JSON.stringify([given.name, given.uri])).length > 5000;
    return server.rpc(name, given, { revision: long ? "2025-11-25" : version });
  });
});

test("tool arguments and cursors", () => {
  const cursor = fc
    .tuple(fc.nat(), fc.string())
    .map(([position, seal]) => `${manifest.build}.${position}.${seal}`);
  const calls = tools.map(({ name, inputSchema }) => {
    const fields = Object.entries(inputSchema.properties).map(([key, { type }]) => {
      const fitting =
        type === "integer" ? fc.integer({ min: -1, max: 30 }) : key === "cursor" ? cursor : text;
      return [key, fc.oneof({ weight: 5, arbitrary: fitting }, { weight: 1, arbitrary: anything })];
    });
    return fc.record({
      name: fc.constant(name),
      arguments: fc.record(Object.fromEntries(fields), { requiredKeys: [] }),
    });
  });
  return check(fc.oneof(...calls), 1500, (params) => server.rpc("tools/call", params));
});

test("headers", () => {
  const names = fc.constantFrom(
    ...["origin", "host", "accept", "accept-encoding", "range", "if-range", "if-none-match", "content-type"],
    ...["x-forwarded-for", "mcp-protocol-version", "mcp-method", "mcp-name", "authorization"],
  );
  const valid = rpcRequest("tools/call", { name: "get_product_status" });
  return check(
    fc.tuple(fc.dictionary(names, headerText, { maxKeys: 3 }), fc.boolean()),
    1000,
    ([given, isCall]) => {
      // Node would take a Host header as the name to expect from TLS, and needs it to parse.
      const options = { headers: { ...(isCall && valid.headers), ...given }, servername: "" };
      return isCall
        ? send(server.endpoint, { ...valid, ...options })
        : send(`${server.url}guides/hold/`, options);
    },
  );
});

test("paths give only files of the manifest, and redirect only within the site", () => {
  const hashes = new Set([...Object.values(manifest.files), sha256(site.read("_data/manifest.json"))]);
  return check(
    pathLike,
    1500,
    (path) => send(server.origin, { path: `/${path}` }),
    ({ status, bytes, headers }) => {
      if (status === 200) expect(hashes).toContain(sha256(bytes));
      if (headers.location) expect(new URL(headers.location, server.url).origin).toBe(server.origin);
    },
  );
});
