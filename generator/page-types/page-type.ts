import type { ZodType } from "zod";
import type { PageTypeReader } from "../markdown/page-kind.ts";
import type { ParsedPage, Template } from "../markdown/parsed-page.ts";
import type { Strings } from "../strings/strings.ts";

/** All that makes a type of page: how one is recognised and read, its facts, its record and its listing. */
export interface PageType extends PageTypeReader {
  /** The rows of the table under the lead. One without a value is left out. */
  facts?(page: LinkedPage): readonly FactRow[];
  /** Gives each page of the type a record in `_data/NAME.json`, with these fields beside those that all have. */
  readonly records?: {
    readonly name: string;
    readonly schema: ZodType;
    fieldsOf(page: LinkedPage): object;
  };
  /** How a folder's page lists pages of the type, if not as plain cards. */
  readonly listing?: "capabilities" | "terms" | "releases";
}

export type FactRow = readonly [label: string, value: string | undefined, href?: string];

/** A page once the whole site is known. */
export interface LinkedPage {
  readonly parsed: ParsedPage;
  readonly strings: Strings;
  /** The page that its `replaced_by` names. */
  readonly replacement?: { readonly id: string; readonly title: string; readonly href: string };
  /** Markdown that was taken from the page, with its links resolved. */
  markdown(template: Template): string;
}

/** A fact that is a link, if it is a web address. */
export function addressRow(label: string, url: string | undefined): FactRow {
  return [label, url, url && /^https?:\/\//i.test(url) ? url : undefined];
}
