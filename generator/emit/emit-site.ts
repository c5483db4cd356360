import { readFileSync } from "node:fs";
import { twinFileOf } from "../../server/conventions/page-paths.ts";
import type { Artifact } from "../settings/config/config.ts";
import type { Site } from "../site/site.ts";
import { emitArtifacts } from "./emit-artifacts.ts";
import { emitData } from "./emit-data.ts";
import { emitFeed } from "./emit-feed.ts";
import { emitLlms } from "./emit-llms.ts";
import { emitSchemas } from "./emit-schemas.ts";
import { emitSitemap } from "./emit-sitemap.ts";
import { emitWebsite } from "./emit-website.ts";
import type { OutputFile } from "./output-file.ts";

export interface Emitted {
  /** Every file of the build but the manifest and the search index, whose names depend on their contents. */
  readonly files: ReadonlyMap<string, OutputFile>;
  readonly notices: readonly string[];
}

export async function emitSite(
  site: Site,
  contentFolder: string,
  artifacts: readonly Artifact[] = [],
): Promise<Emitted> {
  const website = await emitWebsite(site, contentFolder);
  const files: OutputFile[] = [
    ...website.files,
    ...site.pages.map((page) => ({
      path: twinFileOf(page.id),
      body: () => page.twin().text,
      hash: () => page.twin().sha256,
    })),
    ...emitData(site),
    ...emitSchemas(),
    ...emitLlms(site),
    ...emitSitemap(site),
    ...emitFeed(site),
    // Without it, GitHub Pages drops every folder whose name begins with an underscore.
    { path: ".nojekyll", body: () => "" },
    // Last, so that a robots.txt in public/ replaces ours.
    ...site.assets.map(({ path, file }) => ({ path, body: () => readFileSync(file) })),
  ];
  const added = await emitArtifacts(
    artifacts,
    site,
    files.map(({ path }) => path),
  );
  const noUrl =
    'The sitemap and feed were left out. Set "url" in site.yaml, or give --site-url, to get them.';
  return {
    files: new Map([...files, ...added].map((file) => [file.path, file])),
    notices: site.info.url ? website.notices : [...website.notices, noUrl],
  };
}
