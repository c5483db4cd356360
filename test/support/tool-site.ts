import { afterAll, beforeAll } from "vitest";
import { buildSite } from "./cli.ts";
import { CLIENTS, startServer } from "./server.ts";

/** Builds and serves these files for the tests around it. The client checks each result against its tool's schema. */
export function toolSite(files) {
  const site = {
    call: (name, input = {}) => site.client.callTool({ name, arguments: input }),
    data: async (name, input) => (await site.call(name, input)).structuredContent,
    /** Every result of a request, following its cursors. */
    async pieces(name, input = {}) {
      const results = [await site.call(name, input)];
      for (
        let cursor = results[0].structuredContent.nextCursor;
        cursor;
        cursor = results.at(-1).structuredContent.nextCursor
      ) {
        results.push(await site.call(name, { ...input, cursor }));
      }
      return results.map(({ structuredContent, content }) => ({
        ...structuredContent,
        block: content[0].text,
      }));
    },
  };
  beforeAll(async () => {
    site.built = await buildSite(files);
    site.server = await startServer(site.built.dist);
    site.client = await CLIENTS["sdk 1.x"](site.server.endpoint);
    await site.client.listTools();
  });
  afterAll(async () => {
    await site.client?.close();
    await site.server?.stop();
  });
  return site;
}
