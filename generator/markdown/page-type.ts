import { PAGE_TYPES, type PageType } from "../../server/contract/format.ts";
import { type Finding, finding } from "../diagnostics/diagnostic.ts";
import type { PageInput } from "../sources/page-input.ts";
import { isSlipFor } from "./front-matter/keys.ts";
import type { Placed } from "./parsed-page.ts";

const FOLDER_TYPES = new Map<string, PageType>([
  ["capabilities", "capability"],
  ["workflows", "workflow"],
  ["technology", "technology"],
  ["technologies", "technology"],
  ["protocols", "protocol"],
  ["glossary", "term"],
  ["changelog", "release"],
]);

export interface Kind {
  readonly type: PageType;
  /** Set for a page whose headings are terms or releases. */
  readonly lists?: "glossary" | "changelog";
}

export function kindOf(
  { path, ownsFolder }: PageInput,
  written: Placed | undefined,
  findings: Finding[],
): Kind {
  const names = path
    .replace(/\.mdx?$/i, "")
    .toLowerCase()
    .split("/")
    .map((name) => name.replace(/^\d+[-_. ]+/, ""));
  const stem = names.pop() ?? "";
  const name = /^(?:_?index|readme)$/.test(stem) ? names.at(-1) : stem;
  const value = written?.value.normalize("NFKC").toLowerCase() ?? "";
  const named = PAGE_TYPES.find((type) => type === value);
  const meant = named
    ? undefined
    : PAGE_TYPES.find((type) => FOLDER_TYPES.get(value) === type || isSlipFor(value, type));
  const lists = [value, name].find((each) => each === "glossary" || each === "changelog");

  if (written && meant && value !== lists) {
    const message = `The type "${written.value}" is ignored. Did you mean "${meant}"?`;
    findings.push({ ...finding("misspelt-key", written, message), subject: written.value });
  }
  const listed = lists && FOLDER_TYPES.get(lists);
  if (listed && (!named || named === listed)) return { type: listed, lists };
  if (named) return { type: named };
  const inherited = ownsFolder ? undefined : names.map((each) => FOLDER_TYPES.get(each)).findLast(Boolean);
  return { type: inherited ?? "page" };
}
