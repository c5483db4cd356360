import * as z from "zod";
import { pageUrl } from "../conventions/page-paths.ts";
import { docsName } from "./docs-name.ts";
import { contextFor } from "./editions/edition-features.ts";
import { fetchPublicDoc } from "./fetch-public-doc.ts";
import { pageResources } from "./page-resources.ts";
import { clip, MAX_TEXT_LENGTH } from "./paging/cut-text.ts";
import { failure, refuseLongQuery, success } from "./result.ts";
import type { ServerFeatures, Tool, ToolResult } from "./server-features.ts";

/*
 * The two tools that OpenAI lays down for deep research and company knowledge, in "Building MCP servers for ChatGPT and
 * API integrations". A result is given twice: as structured content, and as the same JSON in a text block.
 */

const RESULTS = 10;
/** `fetch` takes nothing but an id, so the id of a long page's next piece holds the cursor. */
const CURSOR_MARK = "?cursor=";

const searchInput = z.object({ query: z.string().describe("Key words, a question or an error message.") });
const resultSchema = z.object({ id: z.string(), title: z.string(), url: z.string() });
const searchOutput = z.object({ results: z.array(resultSchema) });
const fetchInput = z.object({ id: z.string().describe("The id of a search result, or the URL of a page.") });
const fetchOutput = resultSchema.extend({ text: z.string(), metadata: z.record(z.string(), z.string()) });

const search: Tool<typeof searchInput, typeof searchOutput> = {
  name: "search",
  title: (site) => `Search ${docsName(site)}`,
  description: "Search the documentation. Gives the best pages. Pass a result's id to fetch to read it.",
  input: searchInput,
  output: searchOutput,
  resultForm: "fixed",
  async run({ query }, { corpus, origin }) {
    const tooLong = refuseLongQuery(query.trim());
    if (tooLong) return tooLong;
    const { hits } = await (await corpus.searcher()).search(query.trim(), { limit: RESULTS });
    const results = hits.map(({ pageId, title, anchor }) => ({
      id: pageId,
      title: clip(title),
      url: origin + pageUrl(corpus.site.base, pageId, anchor),
    }));
    return asJson({ results });
  },
};

const fetch: Tool<typeof fetchInput, typeof fetchOutput> = {
  name: "fetch",
  title: (site) => `Read a page of ${docsName(site)}`,
  description:
    "Read a documentation page as Markdown. If metadata has nextId, the page goes on: fetch that id for the rest.",
  input: fetchInput,
  output: fetchOutput,
  resultForm: "fixed",
  async run(input, outer) {
    const [reference = "", cursor] = input.id.split(CURSOR_MARK);
    if (!reference.trim()) return failure("The id is empty. Find one with search.");
    const context = contextFor({ reference }, outer);
    const read = await fetchPublicDoc.run({ id: reference, max_length: MAX_TEXT_LENGTH, cursor }, context);
    if (read.isError) return failure(read.text.replaceAll("search_public_docs", "search"));

    const { id = "", title = "", url = "", text = "", totalLength = 0, nextCursor } = read.data;
    const { source, type, status, lastVerified } = read.data;
    const { build, edition } = context.corpus;
    const facts = {
      source,
      type,
      status,
      lastVerified,
      docsVersion: edition?.version?.name,
      build,
      nextId: nextCursor && text && text.length < totalLength ? id + CURSOR_MARK + nextCursor : undefined,
    };
    const metadata = Object.entries(facts).flatMap(([name, value]) => (value ? [[name, value]] : []));
    return asJson({ id, title, text, url, metadata: Object.fromEntries(metadata) });
  },
};

function asJson<Data>(data: Data): ToolResult<Data> {
  return success(data, JSON.stringify(data));
}

export const CONNECTOR_FEATURES: ServerFeatures = {
  tools: [search, fetch],
  prompts: [],
  resources: pageResources,
};
