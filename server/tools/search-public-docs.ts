import * as z from "zod";
import { PAGE_TYPES } from "../contract/format.ts";
import { pageRefSchema } from "../contract/records.ts";
import { MAX_QUERY_LENGTH, type SearchHit } from "../search/search-types.ts";
import { docsName } from "./docs-name.ts";
import { filterValue, filterValuesOf } from "./lookup/filter-value.ts";
import { pageRef, refLine } from "./page-ref.ts";
import { cursorArgument, howToContinue, nextCursorField, openCursor } from "./paging/cursor.ts";
import { characterStart, clip } from "./paging/cut-text.ts";
import { takePiece, valuesOf } from "./paging/take-piece.ts";
import { counted, failure, listed, quoted, refuseLongQuery, success } from "./result.ts";
import { type CallContext, defineTool } from "./server-features.ts";

const DEFAULT_LIMIT = 8;
/** The text of a default result is at most 4,000 characters: this for each hit, and 240 for the lines around them. */
const ROOM_PER_HIT = 470;
const SHORTEST_SNIPPET = 60;
const FILTERS = ["type", "status", "audience"] as const;

const hitSchema = pageRefSchema.extend({
  section: z.string().describe("The heading of the best section. Empty for the top of the page."),
  snippet: z.string().describe("Plain text around the match."),
});

export const searchPublicDocs = defineTool({
  name: "search_public_docs",
  title: (site) => `Search ${docsName(site)}`,
  description:
    "Search the whole documentation. Start here for any question about the product. Gives the best pages, each " +
    "pointing at its best section, with a snippet. A snippet is only an excerpt: pass a result's id to " +
    "fetch_public_doc and read the section before you answer, then cite its url.",
  input: z.object({
    query: z
      .string()
      .describe(
        `Key words, a question, an identifier or an error message, in the documentation's language. Put an exact phrase in double quotes. At most ${MAX_QUERY_LENGTH} characters.`,
      ),
    limit: z.int().min(1).max(25).default(DEFAULT_LIMIT).describe("The most results to give."),
    type: z
      .string()
      .optional()
      .describe(`Only pages of this type: ${PAGE_TYPES.join(", ")}.`),
    status: z.string().optional().describe("Only pages with this status. get_product_status lists them."),
    audience: z.string().optional().describe("Only pages written for this audience."),
    cursor: cursorArgument,
  }),
  output: z.object({
    results: z.array(hitSchema).describe("One a page, best first."),
    total: z.int().describe("How many pages match."),
    suggestions: z.array(z.string()).optional().describe("Other queries to try, when nothing matches."),
    note: z.string().optional(),
    nextCursor: nextCursorField,
  }),
  async run(input, context) {
    const { corpus } = context;
    const query = input.query.trim();
    if (!query) return failure("The query is empty. Give a few key words or a question.");
    const tooLong = refuseLongQuery(query);
    if (tooLong) return tooLong;

    const filters: { type?: string; status?: string; audience?: string } = {};
    for (const filter of FILTERS) {
      const typed = input[filter]?.trim();
      if (!typed) continue;
      const value = filterValue(filter, typed, (await filterValuesOf(corpus))[filter]);
      if (typeof value !== "string") return value;
      filters[filter] = value;
    }
    const request = ["search", query, filters.type, filters.status, filters.audience];
    const paging = openCursor(input.cursor, corpus.build, request);
    if (paging.isError) return paging;

    const [offset = 0] = paging.from;
    const searcher = await corpus.searcher();
    const { hits, total, suggestions } = await searcher.search(query, {
      ...filters,
      limit: input.limit,
      offset,
    });
    if (!hits.length) {
      const note = adviceForNoHits(query, Object.keys(filters), suggestions);
      return success({ results: [], total, suggestions: suggestions.map((text) => clip(text)), note }, note);
    }
    const shown = await showHits(hits, offset, Math.max(input.limit, DEFAULT_LIMIT) * ROOM_PER_HIT, context);
    const reached = offset + shown.length;
    const nextCursor = paging.cursorAt(reached < total ? [reached] : undefined);
    return success(
      { results: shown.map(({ result }) => result), total, nextCursor },
      `Results ${offset + 1} to ${reached} of ${counted(total, "page")}. Pass an id to fetch_public_doc to read it.`,
      ...shown.map(({ block }) => block),
      howToContinue(nextCursor),
    );
  },
});

/** Where long titles and URLs leave too little room, the snippets shrink first, and then hits move to the next result. */
async function showHits(
  hits: readonly SearchHit[],
  offset: number,
  budget: number,
  context: CallContext,
): Promise<{ result: z.infer<typeof hitSchema>; block: string }[]> {
  const { byId } = await context.corpus.pages();
  const headed = hits.map((hit, index) => {
    const page = byId.get(hit.pageId);
    if (!page) throw new Error(`The search index names ${hit.pageId}, which the corpus lacks.`);
    const ref = pageRef(page, context, hit.anchor);
    // Node 20 is many times slower to add keys after a spread.
    const result = Object.assign(ref, { section: clip(hit.section), snippet: excerpt(hit, ROOM_PER_HIT) });
    const place = result.section ? `${ref.title} › ${result.section}` : ref.title;
    return { hit, result, head: `${offset + index + 1}. **${place}**\n${refLine(ref)}\n` };
  });
  const spare = headed.reduce((room, { head }) => room - head.length - 2, budget);
  const room = Math.min(ROOM_PER_HIT, Math.max(SHORTEST_SNIPPET, Math.floor(spare / hits.length)));
  const shown = headed.map(({ hit, result, head }) => ({ result, block: head + excerpt(hit, room) }));
  return valuesOf(
    takePiece(shown, [], (value) => ({ value, size: value.block.length + 2, text: "" }), { budget }),
  );
}

function excerpt({ snippet, marks }: SearchHit, room: number): string {
  if (snippet.length <= room) return snippet;
  const start = Math.min((marks[0]?.[0] ?? 0) - Math.floor(room / 4), snippet.length - room + 1);
  return clip(start > 0 ? `…${snippet.slice(characterStart(snippet, start))}` : snippet, room);
}

function adviceForNoHits(query: string, filters: readonly string[], suggestions: readonly string[]): string {
  return [
    `No page matches ${quoted(query)}.`,
    suggestions.length > 0 && `Try: ${listed(suggestions.map(quoted), 5)}.`,
    filters.length ? `Search again without ${filters.join(" and ")}.` : "Use fewer or other words.",
    "fetch_public_doc without an id gives the table of contents.",
  ]
    .filter(Boolean)
    .join(" ");
}
