import { type Parsed, type ParseOptions, parsePages } from "./cache/parse-pages.ts";
import type { Finding } from "./diagnostics/diagnostic.ts";
import { linkSite } from "./site/link-site.ts";
import type { Site } from "./site/site.ts";
import { withholdPages } from "./site/withhold-pages.ts";
import type { Content } from "./sources/read-content.ts";

export interface Analysis {
  readonly site: Site;
  readonly parsed: Parsed;
  readonly findings: readonly Finding[];
}

/** Parses and links: all that a build, a check and a preview have in common. */
export async function analyse(
  content: Content,
  options: ParseOptions & { readonly drafts?: boolean },
): Promise<Analysis> {
  const drafts = options.drafts ?? false;
  const parsed = await parsePages(content, options);
  const pages = withholdPages(parsed.pages);
  const { site, findings } = linkSite(content, pages, drafts);
  const ofPages = content.pages.flatMap((input) => {
    const page = pages.get(input);
    return page && (drafts || !page.frontMatter.draft) ? page.findings : [];
  });
  return { site, parsed, findings: [...content.findings, ...ofPages, ...findings] };
}
