import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import type { OutputFile } from "../emit/output-file.ts";
import { sha256 } from "../sha256.ts";

export interface MermaidBundle {
  /** The path in the build of the module to import. */
  readonly entry: string;
  readonly files: readonly OutputFile[];
}

/** The site's own mermaid, split so that a reader loads only the kinds of diagram on the page. */
export async function bundleMermaid(contentFolder: string): Promise<MermaidBundle | undefined> {
  const manifest = findMermaid(contentFolder) ?? findMermaid(".");
  if (!manifest) return undefined;
  const { build, version } = await import("esbuild");
  const hash = sha256(version + readFileSync(manifest, "utf8")).slice(0, 16);
  const { outputFiles } = await build({
    // esbuild hashes paths relative to this folder, and this entry imports nothing from outside it.
    absWorkingDir: dirname(manifest),
    entryPoints: ["dist/mermaid.esm.min.mjs"],
    entryNames: `mermaid.${hash}`,
    chunkNames: `mermaid-[hash].${hash}`,
    outdir: "out",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    tsconfigRaw: {},
    write: false,
    logLevel: "silent",
  });
  return {
    entry: `_assets/mermaid.${hash}.js`,
    files: outputFiles.map((file) => ({ path: `_assets/${basename(file.path)}`, body: () => file.contents })),
  };
}

function findMermaid(folder: string): string | undefined {
  try {
    return createRequire(join(resolve(folder), "site.yaml")).resolve("mermaid/package.json");
  } catch {
    return undefined;
  }
}
