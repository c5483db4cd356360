import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import { readText } from "../files/read-text.ts";
import { readYaml } from "../files/read-yaml.ts";
import { relativePath } from "../files/real-path.ts";
import { Refusal } from "../refusal.ts";
import { webAddress } from "../settings/settings-schema.ts";

/** What is computed, such as `!ENV [NAME, default]`, or otherwise of no use to us, is passed over. */
const optional = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);
const words = optional(z.string().min(1));

const redirectsPlugin = z.object({
  redirects: z.object({ redirect_maps: z.record(z.string(), z.string()) }),
});

const mkdocsSchema = z.object({
  site_name: words,
  site_description: words,
  site_url: optional(webAddress),
  repo_url: optional(webAddress),
  docs_dir: words,
  nav: optional(z.array(z.unknown())),
  theme: optional(z.object({ language: optional(z.string().regex(/^[a-z]{2,3}(?:[-_][A-Za-z]{2,4})?$/)) })),
  markdown_extensions: z.unknown().optional(),
  plugins: z.unknown().optional(),
});

export interface Mkdocs {
  readonly file: string;
  readonly docsFolder: string;
  /** Its settings, by the names that site.yaml gives them. */
  readonly settings: Readonly<Record<string, unknown>>;
}

/** The MkDocs configuration in `folder`, if there is one. */
export function readMkdocs(folder: string): Mkdocs | undefined {
  const file = ["mkdocs.yml", "mkdocs.yaml"].map((name) => join(folder, name)).find(existsSync);
  if (!file) return undefined;
  const read = readText(file, file);
  const yaml =
    "text" in read ? readYaml({ text: read.text, file, firstLine: 1, rule: "invalid-settings" }) : undefined;
  const problem = "problem" in read ? read.problem : yaml?.findings[0];
  if (problem) throw new Refusal(`${file}:${problem.line}:${problem.column} ${problem.message}`, 1);

  const config = mkdocsSchema.catch({}).parse(yaml?.value);
  const redirects = [config.plugins]
    .flat()
    .map((plugin) => redirectsPlugin.safeParse(plugin).data)
    .find(Boolean);
  const docsFolder = join(folder, config.docs_dir ?? "docs");
  const hasSnippets = JSON.stringify(config.markdown_extensions ?? "").includes("pymdownx.snippets");
  return {
    file,
    docsFolder,
    settings: {
      name: config.site_name,
      description: config.site_description,
      url: config.site_url,
      language: config.theme?.language,
      repo_url: config.repo_url,
      include_root: hasSnippets ? relativePath(resolve(docsFolder), resolve(folder)) || "." : undefined,
      navigation: config.nav,
      redirects: redirects?.redirects.redirect_maps,
    },
  };
}
