import type { ParsedPage } from "../markdown/parsed-page.ts";

/** A page that has its place in the site, but no links yet. */
export interface Entry {
  readonly id: string;
  /** Where it stands in the tree of files. A generated page has a folder's path, or none. */
  readonly path: string;
  /** Empty for a generated page. */
  readonly source: string;
  readonly title: string;
  readonly parsed: ParsedPage;
  /** The URL path of the folder that it stands for. The home page's is empty. */
  readonly owns?: string;
  /** The URL path of the folder that it is in. The home page is in none. */
  readonly parent?: string;
  /** The name of its file, or of the folder that it stands for, as written. */
  readonly name: string;
}

export function generatedPage(description = ""): ParsedPage {
  return {
    type: "page",
    description,
    frontMatter: { audience: [], related: [], aliases: [], redirectFrom: [], nav: true, draft: false },
    html: [],
    titleIds: [],
    sections: [],
    references: [],
    questions: [],
    terms: [],
    releases: [],
    hasDiagrams: false,
    findings: [],
  };
}
