import { once } from "node:events";
import { serve } from "@hono/node-server";
import * as z from "zod";
import { createHandler } from "../../server/node/folder-handler.ts";
import { openDatabase, withSession } from "../../server/workspace/database.ts";
import { createWorkspaceGate, openKeyStore } from "../../server/workspace/library.ts";
import { addWorkspace, createTables } from "../examples/follow-ups/service.ts";
import { FOLLOW_UP_TOOLS } from "../examples/follow-ups/tools.ts";
import { buildSite } from "./cli.ts";
import { caller } from "./server.ts";

/** A careless tool: it runs the statements that it is given, and gives the rows of the last. */
export function sqlTool(scope) {
  return {
    name: `${scope}_sql`,
    title: "Run statements",
    description: "For tests.",
    scope,
    input: z.object({ statements: z.array(z.string()) }),
    output: z.object({ rows: z.array(z.unknown()) }),
    async run({ statements }, { query }) {
      let rows = [];
      for (const statement of statements) rows = await query(statement);
      return { outcome: "done", data: { rows } };
    },
  };
}

/** The example's product in `postgres`, with its tables held by `owner`, which is no superuser. */
export async function setUpProduct(postgres) {
  const pools = [await openDatabase(postgres.as("postgres")), await openDatabase(postgres.as("owner"))];
  const [asRoot, asOwner] = pools.map(
    (pool) => (sql, values) => withSession(pool, (query) => query(sql, values)),
  );
  await asRoot("create role owner login");
  await asRoot("create role tools login");
  await asRoot("grant create on database postgres to owner");
  await asRoot("grant create on schema public to owner");
  const keys = await openKeyStore({ database: postgres.as("owner") });
  await keys.migrate();
  await createTables(asOwner, "tools");
  const site = await buildSite({ "index.md": "# Home\n\nA reply can be a held draft." });
  const closing = [...pools, keys];
  let count = 0;

  return {
    site,
    keys,
    asRoot,
    asOwner,
    /** A new workspace, and a key to it. */
    async workspace(autonomy = "autonomous", scopes = ["read", "write"]) {
      const workspace = `team${++count}`;
      await addWorkspace(asOwner, workspace, autonomy);
      return keys.issue({ workspace, scopes });
    },
    /** A gate in front of the site, on loopback. */
    async serve(options = {}) {
      const logged = [];
      const log = (entry) => logged.push(entry);
      const tools = [...FOLLOW_UP_TOOLS, sqlTool("read"), sqlTool("write")];
      const gate = await createWorkspaceGate({ tools, database: postgres.as("tools"), log, ...options });
      const watching = new AbortController();
      const handler = await createHandler({
        dist: site.dist,
        extension: gate,
        rateLimit: 0,
        log,
        signal: watching.signal,
      });
      const server = serve({ fetch: (request) => handler(request), hostname: "127.0.0.1", port: 0 });
      await once(server, "listening");
      closing.push(gate, server, { close: () => watching.abort() });
      const endpoint = `http://127.0.0.1:${server.address().port}/mcp`;
      const { rpc, callTool } = caller(endpoint);
      const as = (issued) => ({ headers: { authorization: issued && `Bearer ${issued.key}` } });
      const call = (issued, name, input = {}) => rpc("tools/call", { name, arguments: input }, as(issued));
      return { endpoint, logged, rpc, callTool, call, list: (issued) => rpc("tools/list", {}, as(issued)) };
    },
    outcomes: async ({ id }) =>
      (await keys.audit({ keyId: id, limit: 1000 })).reverse().map(({ outcome }) => outcome),
    column: async (sql, values) => (await asOwner(sql, values)).map((row) => Object.values(row)[0]),
    close: () => Promise.all(closing.map((part) => part.close())),
  };
}
