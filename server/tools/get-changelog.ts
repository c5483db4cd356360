import * as z from "zod";
import { type Release, releaseSchema } from "../contract/records.ts";
import type { Corpus } from "../corpus.ts";
import { defineTool } from "../mcp/offer.ts";
import { refLine } from "./page-ref.ts";
import {
  continuedField,
  cursorArgument,
  howToContinue,
  nextCursorField,
  openCursor,
} from "./paging/cursor.ts";
import { clip } from "./paging/cut-text.ts";
import { matchingChanges } from "./releases/matching-changes.ts";
import { releasesPiece } from "./releases/releases-piece.ts";
import { selectSince } from "./releases/select-since.ts";
import { selectVersion } from "./releases/select-version.ts";
import { counted, type Failure, NO_RECORD_ADVICE, paragraphs, refuseLongQuery, success } from "./result.ts";

/** More than this many never fit in one result. */
const MOST_RELEASES = 150;

interface Selection {
  readonly version?: string;
  readonly since?: string;
  readonly query?: string;
}

export const getChangelog = defineTool({
  name: "get_changelog",
  title: (site) => `Get the ${site} changelog`,
  description:
    "Get release notes, newest first. Use `since` for what changed after a version or date, `version` for one " +
    "release or series, and `query` for when something was added, fixed or removed. They combine. Only a release " +
    "whose kind is `release` has shipped as stable.",
  input: z.object({
    version: z
      .string()
      .optional()
      .describe('One version ("1.4.2"), a series ("1.4" matches 1.4.x), or "latest".'),
    since: z
      .string()
      .optional()
      .describe(
        "Only releases after this version or date (YYYY-MM-DD). It is exclusive, and need not name a release.",
      ),
    query: z.string().optional().describe("Only the changes that have all of these words."),
    limit: z.int().min(1).default(10).describe("The most releases to give."),
    cursor: cursorArgument,
  }),
  output: z.object({
    releases: z
      .array(releaseSchema)
      .describe("A release that was cut short goes on, under the same id, in the next result."),
    total: z.int().describe("How many releases match."),
    note: z.string().optional(),
    continued: continuedField,
    nextCursor: nextCursorField,
  }),
  async run({ limit, cursor, ...input }, context) {
    const { corpus } = context;
    const [version, since, query] = [input.version, input.since, input.query].map(
      (text) => text?.trim() || undefined,
    );
    const tooLong = refuseLongQuery(query ?? "");
    if (tooLong) return tooLong;
    const paging = openCursor(cursor, corpus.build, ["changelog", version, since, query]);
    if (paging.isError) return paging;

    const { releases: all } = await corpus.records("changelog");
    const selected = all.length ? await select(all, { version, since, query }, corpus) : [];
    if ("isError" in selected) return selected;
    if (!selected.length) {
      const newest = (await corpus.records("status")).latestRelease;
      const reason = all.length
        ? `None of the ${counted(all.length, "release")} matches.`
        : "This site has no release records.";
      const latest = newest ? ` The latest is ${releaseName(newest)}.` : "";
      const note = `${reason}${latest} ${NO_RECORD_ADVICE}`;
      return success({ releases: [], total: 0, note }, note);
    }

    const { releases, next } = releasesPiece(selected, paging.from, Math.min(limit, MOST_RELEASES), context);
    const nextCursor = paging.cursorAt(next);
    const [, part, offset] = paging.from;
    return success(
      { releases, total: selected.length, continued: offset ? true : undefined, nextCursor },
      `${counted(selected.length, "release")}, newest first${query ? ", with only the matching changes" : ""}.`,
      Boolean(part || offset) && "(The first release here is continued from the previous result.)",
      ...releases.map(releaseText),
      howToContinue(nextCursor),
    );
  },
});

async function select(
  all: readonly Release[],
  { version, since, query }: Selection,
  corpus: Corpus,
): Promise<readonly Release[] | Failure> {
  const later = since ? selectSince(all, since) : all;
  if ("isError" in later) return later;
  const named = version
    ? selectVersion(all, version, (await corpus.records("status")).latestRelease?.id)
    : all;
  if ("isError" in named) return named;
  const isNamed = new Set(named);
  const both = later.filter((release) => isNamed.has(release));
  return query ? matchingChanges(both, query, corpus) : both;
}

function releaseName({ version, title, date }: Pick<Release, "version" | "title" | "date">): string {
  const name = clip(version ?? title);
  return date && !name.includes(date) ? `${name} (${date})` : name;
}

function releaseText(release: Release): string {
  return paragraphs(
    `## ${releaseName(release)}\n${refLine({ ...release, type: "page" }, release.kind)}`,
    release.summary,
    ...release.changes.map(({ category, items }) =>
      paragraphs(category && `### ${category}`, items.map((item) => `- ${item}`).join("\n")),
    ),
  );
}
