// Lockstep's own tool functions behind the official SDK, set up as its documentation shows.
import { serve } from "@hono/node-server";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { openCorpus } from "../../../server/artifacts/corpus.ts";
import { loadSnapshot } from "../../../server/node/load-snapshot.ts";
import { TOOLS } from "../../../server/tools/table.ts";

const corpus = await openCorpus(await loadSnapshot(process.argv[2]), console.error);
const context = { corpus, origin: "http://127.0.0.1:3000" };

function createServer() {
  const server = new McpServer({ name: "baseline", version: "1.0.0" });
  for (const { name, description, input, output, run } of TOOLS) {
    server.registerTool(name, { description, inputSchema: input, outputSchema: output }, async (values) => {
      const { isError, text, data } = await run(values, context);
      return { isError, content: [{ type: "text", text }], structuredContent: data };
    });
  }
  return server;
}

const { fetch } = createMcpHandler(createServer, { responseMode: "json" });
serve({ fetch: (request) => fetch(request), port: 0, hostname: "127.0.0.1" }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}/`),
);
