import * as z from "zod";
import type { Corpus } from "../../artifacts/corpus.ts";
import { idWithin } from "../../conventions/editions.ts";
import { mayNameOperation } from "../../conventions/operations.ts";
import { MAX_QUERY_LENGTH } from "../../search/search-types.ts";
import { findOperation } from "../lookup/find-operation.ts";
import { clip } from "../paging/cut-text.ts";
import { paragraphs } from "../result.ts";
import type { Tool } from "../server-features.ts";
import { otherVersions } from "./edition-table.ts";
import { MOST_VERSIONS_ASKED } from "./in-editions.ts";

const FEW_PAGES = 2;
const MOST_WORDS = 6;
const MOST_NAMED = 3;

const matchSchema = z.object({ docsVersion: z.string(), id: z.string() });

type Match = z.infer<typeof matchSchema>;

/** When a search finds little in one version, its result names the others that have a match. Their hits stay out of it. */
export function withOtherVersions(search: Tool): Tool {
  return {
    ...search,
    output: search.output.extend({
      otherVersions: z.array(matchSchema).optional().describe("Versions with a better match."),
    }),
    async run(input, context) {
      const query = String(input.query).trim();
      const matches =
        query && query.length <= MAX_QUERY_LENGTH && !input.cursor
          ? await matchesElsewhere(query, context.corpus)
          : [];
      if (matches.length === 0) return search.run(input, context);
      const named = matches.map(({ docsVersion, id }) => `${docsVersion} (id: ${clip(id, 120)})`).join(", ");
      const note = `This version has little on that. Other versions have a match, which may not hold for this one: ${named}.`;
      const result = await search.run(input, { ...context, reserved: (context.reserved ?? 0) + note.length });
      if (result.isError) return result;
      const data = {
        ...result.data,
        otherVersions: matches,
        note: [result.data.note, note].filter(Boolean).join(" "),
      };
      return { ...result, data, text: paragraphs(note, result.text) };
    },
  };
}

/** Little is a word of the query that no page has, or hardly a page at all. */
async function matchesElsewhere(query: string, corpus: Corpus): Promise<Match[]> {
  const others = otherVersions(corpus).slice(0, MOST_VERSIONS_ASKED);
  if (others.length === 0) return [];
  if (mayNameOperation(query)) {
    if (await findOperation(query, corpus)) return [];
    const having = await versionsWithOperation(query, others);
    if (having.length > 0) return having.slice(0, MOST_NAMED);
  }
  const words = [...new Set(query.match(/[^\s"?!,;]{4,}/g))]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_WORDS);
  const absent: string[] = [];
  for (const word of words) if (!(await bestFor(`"${word}"`, corpus))) absent.push(word);
  const here = await (await corpus.searcher()).search(query, { limit: FEW_PAGES });
  if (absent.length === 0 && here.total > FEW_PAGES) return [];

  const known = here.hits.map(({ pageId }) => idWithin(corpus.edition?.prefix ?? "", pageId));
  const matches: Match[] = [];
  for (const other of others) {
    let id: string | undefined;
    for (const word of absent) id ??= await bestFor(`"${word}"`, other);
    const best = id === undefined && here.total <= FEW_PAGES ? await bestFor(query, other) : undefined;
    if (best && !known.includes(idWithin(other.edition?.prefix ?? "", best))) id = best;
    if (id) matches.push({ docsVersion: other.edition?.version?.name ?? "", id });
    if (matches.length === MOST_NAMED) break;
  }
  return matches;
}

async function versionsWithOperation(request: string, versions: readonly Corpus[]): Promise<Match[]> {
  const matches: Match[] = [];
  for (const corpus of versions) {
    const page = await findOperation(request, corpus);
    if (page) matches.push({ docsVersion: corpus.edition?.version?.name ?? "", id: page.id });
  }
  return matches;
}

async function bestFor(query: string, corpus: Corpus): Promise<string | undefined> {
  return (await (await corpus.searcher()).search(query, { limit: 1 })).hits[0]?.pageId;
}
