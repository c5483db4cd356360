// An example: `npm run example:workspace` follows keyed calls through their twelve stages, on PGlite and loopback.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { createHandler } from "../../../server/node/folder-handler.ts";
import { withSession } from "../../../server/workspace/database.ts";
import { createWorkspaceGate, openKeyStore, type Query } from "../../../server/workspace/library.ts";
import { openPglite } from "./pglite.ts";
import { addWorkspace, createTables, releaseDraft } from "./service.ts";
import { FOLLOW_UP_TOOLS } from "./tools.ts";

const postgres = await openPglite();
const owner = postgres.as("postgres");
const asProduct: Query = (sql, values) => withSession(owner, (query) => query(sql, values));
const keys = await openKeyStore({ database: owner });
await keys.migrate();
await asProduct("create role tools");
await createTables(asProduct, "tools");
await addWorkspace(asProduct, "careful", "ask-before-send");
await addWorkspace(asProduct, "quick", "autonomous");
const careful = await keys.issue({ workspace: "careful", scopes: ["read", "write"] });
const quick = await keys.issue({ workspace: "quick", scopes: ["read", "write"] });

const gate = await createWorkspaceGate({
  tools: FOLLOW_UP_TOOLS,
  database: postgres.as("tools"),
  allowance: 100,
});
const handler = await createHandler({ dist: process.argv[2] ?? "dist", extension: gate });
const server = serve({ fetch: (request) => handler(request), hostname: "127.0.0.1", port: 0 });
await once(server, "listening");
const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;

async function call(
  key: string | undefined,
  name: string,
  input: object,
  headers: Record<string, string> = {},
) {
  const response = await fetch(endpoint, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "MCP-Protocol-Version": "2026-07-28",
      "Mcp-Method": "tools/call",
      "Mcp-Name": name,
      ...(key && { Authorization: `Bearer ${key}` }),
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
  });
  const { result, error } = await response.json();
  const said = result?.content[0].text.replaceAll("\n\n", " ") ?? `${error.code} ${error.message}`;
  return { data: result?.structuredContent, line: `${response.status} ${said}` };
}

function stage(title: string, ...lines: string[]): void {
  console.log(`\n${title}\n${lines.map((line) => `  ${line}`).join("\n")}`);
}

const rows = async (sql: string): Promise<string[]> =>
  (await asProduct(sql)).map((row) => Object.values(row).join(" | "));
const message = { to: "buyer@example.com", body: "Your order ships today.", idempotency_key: "reply-1" };
const forbidden = { ...message, to: "opted-out@example.com", idempotency_key: "reply-2" };

console.log('An example with two workspaces: "careful" asks before sending, and "quick" is autonomous.');
stage("1. Trigger", "Someone asks their assistant to answer the oldest follow-up.");
stage("2. External event", `The client posts one JSON-RPC request to ${endpoint}.`);
stage(
  "3. Authentication and workspace resolution",
  `from a foreign origin: ${(await call(careful.key, "list_followups", {}, { Origin: "https://example.org" })).line}`,
  `with no key: ${(await call(undefined, "list_followups", {})).line}`,
  `key ${careful.id} stands for "${careful.workspace}"`,
);
stage(
  "4. Request",
  `a tool that is not registered: ${(await call(careful.key, "run_sql", {})).line}`,
  `naming another workspace: ${(await call(careful.key, "list_followups", { workspace: "quick" })).line}`,
);
const firstPage = await call(careful.key, "list_followups", { limit: 1 });
stage("5. Canonical record", `a read writes no record: ${firstPage.line}`);
stage("6. Reasoning", "None on the server: the client chose the tool and its arguments.");
stage(
  "7. Knowledge, memory and rules",
  `careful, next page: ${(await call(careful.key, "list_followups", { limit: 1, cursor: firstPage.data.nextCursor })).line}`,
  `quick sees only its own: ${(await call(quick.key, "list_followups", { limit: 1 })).line}`,
);
const held = await call(careful.key, "draft_reply", message);
stage(
  "8. Autonomy and approval",
  `careful: ${held.line}`,
  `quick: ${(await call(quick.key, "draft_reply", message)).line}`,
);
stage(
  "9. Action through a service",
  `careful, do not contact: ${(await call(careful.key, "draft_reply", forbidden)).line}`,
  `quick, do not contact: ${(await call(quick.key, "draft_reply", forbidden)).line}`,
  `outbox before a person's command: ${await rows("select workspace from outbox order by id")}`,
  `a person releases the draft: ${await releaseDraft(asProduct, "careful", held.data.id, "a reviewer")}`,
  `outbox after it: ${await rows("select workspace from outbox order by id")}`,
);
stage(
  "10. Result",
  `a retry gets the first result: ${(await call(quick.key, "draft_reply", message)).line}`,
  `other words under that key: ${(await call(quick.key, "draft_reply", { ...message, body: "No." })).line}`,
);
stage(
  "11. Relationship, timeline and memory",
  ...(await rows("select workspace, address, event from timeline order by id")),
);
await keys.revoke(careful.id);
stage(
  "12. Audit, usage and what needs a person",
  `after revoking: ${(await call(careful.key, "list_followups", {})).line}`,
  ...(await keys.audit({ keyId: careful.id }))
    .reverse()
    .map(({ keyId, tool, outcome }) => `${keyId} | ${tool} | ${outcome}`),
  ...(await rows("select workspace, calls || ' of 100 calls' as used from lockstep.usage order by 1")),
);

server.close();
await gate.close();
await postgres.stop();
