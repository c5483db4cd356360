import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { buildSite } from "../support/cli.ts";
import { lacksShared, shared } from "../support/needs.ts";
import { CLIENTS, MODERN, send, startServer } from "../support/server.ts";
import { errorsAgainst, officialSchema } from "../support/server-schemas.ts";
import { manifestOf, PARCEL } from "../support/server-site.ts";

const CALLS = {
  search_public_docs: { query: "held draft" },
  fetch_public_doc: { id: "guides/hold" },
  list_capabilities: {},
  get_capability: { id: "holding" },
  get_workflow: { id: "sending" },
  get_technology: { id: "postgres" },
  get_protocol: { id: "smtp" },
  search_glossary: { query: "draft" },
  get_product_status: {},
  get_changelog: { since: "1.0" },
};
const PROMPT = { name: "answer_from_docs", arguments: { question: "Who releases a draft?" } };

let site;
let server;

beforeAll(async () => {
  site = await buildSite(PARCEL);
  server = await startServer(site.dist);
});
afterAll(() => server?.stop());

test.each(Object.keys(CLIENTS))(
  "%s calls all ten tools, reads a resource and gets a prompt",
  async (name) => {
    const client = await CLIENTS[name](server.endpoint);
    onTestFinished(() => client.close());
    const { tools } = await client.listTools();
    expect(tools.map((tool) => tool.name).sort()).toEqual(Object.keys(CALLS).sort());

    for (const tool of tools) {
      const result = await client.callTool({ name: tool.name, arguments: CALLS[tool.name] });
      expect(result).toMatchObject({
        isError: false,
        structuredContent: { build: manifestOf(site.dist).build },
      });
      expect(errorsAgainst(tool.outputSchema, result.structuredContent)).toEqual([]);
    }
    for (const [tool, input] of [
      ["search_public_docs", { query: " " }],
      ["get_capability", { id: "teleport" }],
    ]) {
      expect((await client.callTool({ name: tool, arguments: input })).isError).toBe(true);
    }

    const { uri } = (await client.listResources()).resources.find(
      (resource) => resource.name === "guides/hold",
    );
    expect((await client.readResource({ uri })).contents).toEqual([
      { uri, mimeType: "text/markdown", text: site.read("guides/hold.md") },
    ]);
    expect((await client.getPrompt(PROMPT)).messages[0].content.text).toContain(PROMPT.arguments.question);
  },
);

test("an output schema still requires a success's fields", async () => {
  const { tools } = (await server.rpc("tools/list")).json.result;
  const { outputSchema } = tools.find(({ name }) => name === "search_public_docs");
  expect(errorsAgainst(outputSchema, { build: "b" })).not.toEqual([]);
  expect(errorsAgainst(outputSchema, { build: "b", error: "why" })).toEqual([]);
});

describe.skipIf(lacksShared())("against the specifications", () => {
  test.each([
    [
      "model-context-protocol.txt",
      (result) => expect(result.structuredContent.results[0].id).toMatch(/^guides\/hold/),
    ],
    ["mcp-server.txt", (result) => expect(result.tools[0].inputSchema.required).toEqual(["query"])],
  ])("the request printed in %s succeeds", async (file, check) => {
    const printed = readFileSync(join(shared, "spec", file), "utf8");
    const [, lines, body] = /^POST \/mcp HTTP\/1.1\n(.*?)\n\n(.*?)\n\n/ms.exec(printed);
    const headers = Object.fromEntries(lines.split("\n").map((line) => line.split(": ")));
    const { status, json } = await send(server.endpoint, {
      method: "POST",
      headers: { ...headers, Host: new URL(server.url).host },
      body,
    });
    expect(status).toBe(200);
    check(json.result);
  });

  test.each([MODERN, "2025-11-25", "2025-06-18", "2025-03-26"])(
    "replies fit the schema of %s",
    async (revision) => {
      const errorsOf = officialSchema(`mcp-${revision}`);
      const requests = [
        revision === MODERN
          ? ["DiscoverResult", "server/discover"]
          : ["InitializeResult", "initialize", { protocolVersion: revision }],
        ["ListToolsResult", "tools/list"],
        ...Object.entries(CALLS).map(([name, input]) => [
          "CallToolResult",
          "tools/call",
          { name, arguments: input },
        ]),
        ["CallToolResult", "tools/call", { name: "get_capability", arguments: { id: "teleport" } }],
        ["ListResourcesResult", "resources/list"],
        ["ListResourceTemplatesResult", "resources/templates/list"],
        ["ReadResourceResult", "resources/read", { uri: `${server.url}index.md` }],
        ["ListPromptsResult", "prompts/list"],
        ["GetPromptResult", "prompts/get", PROMPT],
        [
          "CompleteResult",
          "completion/complete",
          { ref: { type: "ref/prompt", name: "summarize_changes" }, argument: { name: "since", value: "1" } },
        ],
      ];
      for (const [definition, method, params] of requests) {
        const { json } = await server.rpc(method, params, { revision });
        expect([method, ...errorsOf("JSONRPCResponse", json), ...errorsOf(definition, json.result)]).toEqual([
          method,
        ]);
      }
      expect(errorsOf("JSONRPCMessage", (await server.rpc("nothing", {}, { revision })).json)).toEqual([]);
    },
  );

  test("refusals, a subscription and the server card fit theirs", async () => {
    const errorsOf = officialSchema(`mcp-${MODERN}`);
    const stream = await server.rpc("subscriptions/listen", { notifications: {} });
    const [acknowledged, ended] = [...stream.text.matchAll(/^data: (.*)$/gm)].map(([, data]) =>
      JSON.parse(data),
    );
    expect(
      [
        errorsOf("JSONRPCErrorResponse", (await send(server.endpoint)).json),
        errorsOf("JSONRPCErrorResponse", (await send(server.endpoint, { method: "POST", body: "{" })).json),
        errorsOf(
          "UnsupportedProtocolVersionError",
          (await server.rpc("ping", {}, { revision: "1999-01-01" })).json,
        ),
        errorsOf(
          "HeaderMismatchError",
          (await server.rpc("tools/list", {}, { headers: { "mcp-method": "x" } })).json,
        ),
        errorsOf("SubscriptionsAcknowledgedNotification", acknowledged),
        errorsOf("SubscriptionsListenResult", ended.result),
        officialSchema("server-card")("ServerCard", (await send(`${server.endpoint}/server-card`)).json),
      ].flat(),
    ).toEqual([]);
  });
});
