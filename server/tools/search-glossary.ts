import * as z from "zod";
import { termSchema } from "../contract/records.ts";
import { type CallContext, defineTool } from "../mcp/offer.ts";
import { type RankedTerm, rankTerms, TERM_MATCHES } from "./lookup/rank-terms.ts";
import { recordRef, refLine } from "./page-ref.ts";
import {
  continuedField,
  cursorArgument,
  howToContinue,
  nextCursorField,
  openCursor,
} from "./paging/cursor.ts";
import { clip } from "./paging/cut-text.ts";
import { type Entry, takePiece, wholeEntry } from "./paging/take-piece.ts";
import {
  counted,
  failure,
  NO_RECORD_ADVICE,
  paragraphs,
  quoted,
  refuseLongQuery,
  success,
} from "./result.ts";

const MOST_NAMES = 20;

const foundTermSchema = termSchema.extend({
  match: z
    .enum(TERM_MATCHES)
    .describe("`exact` for the term or an alias; `definition` when only that has the words."),
  usedIn: z.array(z.string()).describe(`The ids of up to ${MOST_NAMES} pages that use the term.`),
  usedInTotal: z.int().describe("How many pages use it. search_public_docs finds the others."),
});

type FoundTerm = z.infer<typeof foundTermSchema>;

export const searchGlossary = defineTool({
  name: "search_glossary",
  title: (site) => `Search the ${site} glossary`,
  description:
    "Look up what a word means in this product. Gives the definition and the pages that use the term. An exact term " +
    "or alias comes first, then near spellings and longer terms, then terms whose definition has the words.",
  input: z.object({
    query: z.string().describe("A term, an abbreviation or another name for it."),
    limit: z.int().min(1).default(8).describe("The most terms to give."),
    cursor: cursorArgument,
  }),
  output: z.object({
    terms: z.array(foundTermSchema),
    total: z.int().describe("How many terms match."),
    note: z.string().optional(),
    continued: continuedField,
    nextCursor: nextCursorField,
  }),
  async run({ limit, cursor, ...input }, context) {
    const { corpus } = context;
    const query = input.query.trim();
    if (!query) return failure("The query is empty. Give a term to look up.");
    const tooLong = refuseLongQuery(query);
    if (tooLong) return tooLong;
    const paging = openCursor(cursor, corpus.build, ["glossary", query]);
    if (paging.isError) return paging;

    const ranked = await rankTerms(query, corpus);
    if (!ranked.length) {
      const { length } = (await corpus.records("glossary")).terms;
      const reason = length
        ? `None of the ${counted(length, "term")} matches ${quoted(query)}.`
        : "This site has no glossary.";
      const note = `${reason} ${NO_RECORD_ADVICE}`;
      return success({ terms: [], total: 0, note }, note);
    }
    const piece = takePiece(ranked, paging.from, (found) => termEntry(found, context), { limit });
    const terms = piece.entries.map(({ value, text }) => ({ ...value, definition: text }));
    const nextCursor = paging.cursorAt(piece.next);
    return success(
      { terms, total: ranked.length, continued: paging.from[1] ? true : undefined, nextCursor },
      ranked[0]?.match !== "exact" && `No term is exactly ${quoted(query)}. These are the nearest.`,
      ...terms.map(termText),
      howToContinue(nextCursor),
    );
  },
});

function termEntry({ term, match }: RankedTerm, context: CallContext): Entry<Omit<FoundTerm, "definition">> {
  const head = wholeEntry({
    ...recordRef(term, context),
    term: clip(term.term),
    match,
    aliases: term.aliases?.slice(0, MOST_NAMES).map((alias) => clip(alias)),
    usedIn: term.usedIn.slice(0, MOST_NAMES),
    usedInTotal: term.usedIn.length,
  });
  return { ...head, text: term.definition };
}

function termText(term: FoundTerm): string {
  const others = term.usedInTotal - term.usedIn.length;
  return paragraphs(
    `## ${term.term}\n${refLine(term, term.aliases?.length ? `also called ${term.aliases.join(", ")}` : "")}`,
    term.definition,
    term.usedIn.length > 0 &&
      `Used in: ${term.usedIn.join(", ")}${others ? `, and ${others} more (search_public_docs finds them)` : ""}`,
  );
}
