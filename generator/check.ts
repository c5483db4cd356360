import { analyse } from "./analyse.ts";
import type { BuildOptions, BuildResult } from "./build.ts";
import { fails, judge } from "./diagnostics/judge.ts";
import { loadConfig } from "./settings/config/load-config.ts";
import { stalePages } from "./site/stale-pages.ts";
import { contentFolder, readContent } from "./sources/read-content.ts";

/** A build's diagnostics, and the pages that are due to be verified again. It writes nothing, not even the cache. */
export async function check(
  folder: string,
  { strict, onProgress, ...options }: Pick<BuildOptions, "strict" | "config" | "onProgress">,
): Promise<Pick<BuildResult, "ok" | "pages" | "diagnostics">> {
  const content = readContent(contentFolder(folder));
  const { settings } = content;
  const config = await loadConfig(options.config, content.folder);
  if (config?.findings.length) return { ok: false, pages: 0, diagnostics: judge(config.findings, settings) };
  const { site, findings } = await analyse(content, { cache: "read", config, onProgress });
  const diagnostics = judge(
    [...findings, ...stalePages(site.pages, settings.stale_after_days, Date.now())],
    settings,
  );
  return { ok: !fails(diagnostics, strict || settings.strict), pages: site.pages.length, diagnostics };
}
