import type { Node, RootContent } from "mdast";
import { type Finding, finding, type Place } from "../diagnostics/diagnostic.ts";
import type { RuleId } from "../diagnostics/rules.ts";
import type { Includes } from "../sources/page-input.ts";
import type { Reference } from "./parsed-page.ts";

/** What reading a page gathers, across the files that it includes. */
export interface Reading {
  readonly includes: Includes;
  /** False takes the plain path: every syntax extension, one piece, and the raw-HTML pass. */
  readonly shortcuts: boolean;
  /** The front matter's. */
  readonly title?: string;
  readonly references: Reference[];
  readonly findings: Finding[];
  readonly included: { count: number; length: number };
}

/** One stretch of Markdown while it is being read: a page's body, an included file, or a title. */
export interface Source {
  readonly reading: Reading;
  readonly file: string;
  /** The files that led here by includes, ending with this one. */
  readonly chain: readonly string[];
  /** The lower-case names of the tags that the text closes somewhere. */
  readonly closedTags: ReadonlySet<string>;
  /** Markdown files that MDX imports as components, by component name. */
  readonly partials: Map<string, string>;
  /** The other files that it imports, such as images, by variable name. */
  readonly importedFiles: Map<string, string>;
  placeOf(node: Pick<Node, "position">): Place;
  readBlocks(text: string, start: Place): RootContent[];
  readInline(text: string, place: Place): RootContent[];
}

export function report(source: Source, rule: RuleId, place: Place, message: string, subject?: string): void {
  source.reading.findings.push({ ...finding(rule, place, message), subject });
}

export function reportUnknown(source: Source, place: Place, subject: string): void {
  const message = `${subject} is not run here, and only the text inside it is shown. Rewrite it in Markdown if more is needed.`;
  report(source, "unknown-syntax", place, message, subject);
}
