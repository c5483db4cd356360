import { type Parsed, type ParseOptions, parsePages } from "./cache/parse-pages.ts";
import type { Finding } from "./diagnostics/diagnostic.ts";
import type { ParsedPage } from "./markdown/parsed-page.ts";
import { parseEditions } from "./parse-editions.ts";
import { placeFindings } from "./site/editions/edition-findings.ts";
import { linkEditions } from "./site/editions/link-editions.ts";
import { linkSite } from "./site/link-site.ts";
import type { Site } from "./site/site.ts";
import { withholdPages } from "./site/withhold-pages.ts";
import type { PageInput } from "./sources/page-input.ts";
import type { Content } from "./sources/read-content.ts";
import type { Project } from "./sources/read-project.ts";

export interface Analysis {
  /** Of a site with editions, the default one. */
  readonly site: Site;
  /** What was parsed in each folder. */
  readonly parsed: ReadonlyMap<Content, Parsed>;
  readonly findings: readonly Finding[];
}

/** Parses and links: all that a build, a check and a preview have in common. */
export async function analyse(
  { content, editions }: Project,
  options: ParseOptions & { readonly drafts?: boolean },
): Promise<Analysis> {
  const drafts = options.drafts ?? false;
  const findingsIn = (own: Content, pages: ReadonlyMap<PageInput, ParsedPage>): Finding[] => [
    ...own.findings,
    ...[...pages.values()].flatMap((page) => (drafts || !page.frontMatter.draft ? page.findings : [])),
  ];

  if (editions.length === 0) {
    const parsed = await parsePages(content, options);
    const pages = withholdPages(parsed.pages);
    const { site, findings } = linkSite(content, pages, drafts);
    return {
      site,
      parsed: new Map([[content, parsed]]),
      findings: [...findingsIn(content, pages), ...findings],
    };
  }

  const all = await parseEditions(editions, options, drafts);
  const { site, findings } = linkEditions(content, all.editions, drafts);
  const ofPages = [...all.editions].flatMap(([edition, pages]) =>
    placeFindings(edition, findingsIn(edition.content, pages), content.folder),
  );
  return { site, parsed: all.parsed, findings: [...content.findings, ...ofPages, ...findings] };
}
