import { posix } from "node:path";
import type { Paragraph, RootContent } from "mdast";
import type { Fields } from "../front-matter/fields.ts";
import type { Kind } from "../page-type.ts";
import type { FrontMatter, ParsedPage } from "../parsed-page.ts";
import type { Source } from "../source.ts";
import { readLimitsTable } from "./limits-table.ts";
import { readChangelog, readReleasePage } from "./releases.ts";
import { readGlossary, termOf } from "./terms.ts";
import { readWorkflow } from "./workflow.ts";

export type Records = Pick<ParsedPage, "limitsTable" | "workflow" | "terms" | "releases">;

interface Page extends Kind {
  readonly path: string;
  readonly title?: string;
  readonly lead?: Paragraph;
  /** The body after the lead. */
  readonly blocks: readonly RootContent[];
  readonly fields: Fields;
  readonly frontMatter: FrontMatter;
}

export function readRecords(page: Page, source: Source): Records {
  const { type, lists, path, title, lead, blocks, fields, frontMatter } = page;
  const none = { terms: [], releases: [] };
  const withLead = lead ? [lead, ...blocks] : blocks;
  if (lists === "glossary") return { ...none, terms: readGlossary(blocks) };
  if (lists === "changelog") return { ...none, releases: readChangelog(blocks, source) };
  switch (type) {
    case "capability":
      return { ...none, limitsTable: readLimitsTable(blocks) };
    case "workflow":
      return { ...none, workflow: readWorkflow(lead, blocks) };
    case "term": {
      const term =
        title ??
        posix
          .parse(path)
          .name.replace(/^\d+[-_. ]+/, "")
          .replace(/[-_]/g, " ");
      const body = fields.text("description") ? blocks : withLead;
      return { ...none, terms: [termOf(term, "", body, frontMatter.aliases, lead)] };
    }
    case "release": {
      const given = {
        title,
        version: frontMatter.version,
        date: fields.date("date", "unclear-release-date")?.value,
      };
      // A file such as changelog/2025.md holds many releases.
      const whole = readReleasePage(withLead, given, path, source);
      const isOne = whole.date || /\d$/.test(whole.version ?? "") || whole.kind === "unreleased";
      const listed = isOne ? [] : readChangelog(blocks, source);
      return { ...none, releases: listed.length > 0 ? listed : [whole] };
    }
    default:
      return none;
  }
}
