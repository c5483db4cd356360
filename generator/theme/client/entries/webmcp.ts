import { pageUrl } from "../../../../server/conventions/page-paths.ts";
import { MAX_QUERY_LENGTH } from "../../../../server/search/search-types.ts";
import { readTwin } from "../read-twin.ts";
import { createSearchClient } from "../search-client.ts";
import { config } from "../site-config.ts";

/** From the WebMCP draft of June 2026, section "ModelContext Interface". */
interface ModelContextTool {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly inputSchema: object;
  readonly annotations: { readonly readOnlyHint: boolean };
  execute(input: Record<string, unknown>): Promise<unknown>;
}

declare const document: { readonly modelContext: { registerTool(tool: ModelContextTool): Promise<void> } };

const RESULTS = 8;
const search = createSearchClient();
const textOf = (value: unknown): string => (typeof value === "string" ? value.trim() : "");

const searchTool: ModelContextTool = {
  name: "search",
  title: `Search ${config.name}`,
  description: `Search the documentation of ${config.name}. Gives the best pages, each with its best section. Pass a result's id and section to fetch to read it.`,
  inputSchema: {
    type: "object",
    properties: { query: { type: "string", description: "Key words, a question or an error message." } },
    required: ["query"],
  },
  annotations: { readOnlyHint: true },
  async execute(input) {
    const query = textOf(input.query);
    if (!query || query.length > MAX_QUERY_LENGTH)
      return { error: `Give a query of 1 to ${MAX_QUERY_LENGTH} characters.` };
    const { hits, total, suggestions } = await search(query, RESULTS);
    const results = hits.map(({ pageId, anchor, title, section, snippet }) => {
      const url = location.origin + pageUrl(config.base, pageId, anchor);
      return { id: pageId, title, url, section, snippet };
    });
    return { results, total, suggestions };
  },
};

const fetchTool: ModelContextTool = {
  name: "fetch",
  title: `Read a page of ${config.name}`,
  description: `Read a page of the documentation of ${config.name} as Markdown. A long page comes in pieces: pass nextOffset as offset for the next.`,
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "The id of a search result, or the URL of a page." },
      section: { type: "string", description: "The text of a heading to start at." },
      offset: { type: "integer", minimum: 0 },
    },
    required: ["id"],
  },
  annotations: { readOnlyHint: true },
  execute: ({ id, section, offset }) =>
    readTwin(textOf(id), typeof offset === "number" ? offset : textOf(section)),
};

for (const tool of [searchTool, fetchTool]) void document.modelContext.registerTool(tool);
