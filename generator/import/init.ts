import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { stringify } from "yaml";
import { realPath, relativePath } from "../files/real-path.ts";
import { SETTINGS_FILE } from "../settings/read-settings.ts";
import { findFiles, isPageFile } from "../sources/find-files.ts";
import { contentFolder } from "../sources/read-content.ts";
import { type Mkdocs, readMkdocs } from "./read-mkdocs.ts";
import { starterPages } from "./starter-pages.ts";

const NAMES = "name: My docs\ndescription: What the product is, in one sentence.\n";
const ADDRESS = `# The public address. With it, a build also has a sitemap and a feed.
# url: https://docs.example.com/
`;

const PROJECT_ROOT = `# Includes and images may come from the project's folder.
include_root: ..
`;
const PROJECT_FILE = /^(?:docusaurus\.config\.\w+|hugo\.(?:toml|ya?ml|json))$/;

export interface Initialised {
  readonly folder: string;
  readonly written: readonly string[];
  /** The MkDocs configuration that the settings came from. */
  readonly takenFrom?: string;
}

/** Adds settings to a folder that has none, and starter pages to one that has no pages. It overwrites nothing. */
export function init(named: string | undefined): Initialised {
  const mkdocs = findMkdocs(named);
  const folder = mkdocs?.docsFolder ?? named ?? "content";
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  const present = [...findFiles(contentFolder(folder)).files.keys()];

  const hasPages = present.some(isPageFile);
  const files = hasPages ? {} : { ...starterPages(new Date().toLocaleDateString("sv")) };
  const needsSettings = !present.some((file) => SETTINGS_FILE.test(file));
  if (needsSettings)
    files["site.yaml"] =
      schemaHint(folder) + (mkdocs ? stringify(mkdocs.settings) : starterSettings(folder, hasPages));

  const written = Object.entries(files).map(([file, text]) => {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return path;
  });
  return { folder, written, takenFrom: needsSettings ? mkdocs?.file : undefined };
}

/** A team's own pages must not be published under a placeholder, so there the names are comments. */
function starterSettings(folder: string, hasPages: boolean): string {
  if (!hasPages) return NAMES + ADDRESS;
  const isInProject = readdirSync(join(folder, "..")).some((name) => PROJECT_FILE.test(name));
  return NAMES.replace(/^(?=.)/gm, "# ") + ADDRESS + (isInProject ? PROJECT_ROOT : "");
}

/** The folder that was named may be the MkDocs project, or its folder of pages. */
function findMkdocs(named: string | undefined): Mkdocs | undefined {
  const inside = readMkdocs(named ?? ".");
  if (inside || !named) return inside;
  const beside = readMkdocs(dirname(named)) ?? readMkdocs(".");
  return beside && (realPath(beside.docsFolder) === realPath(named) || !existsSync(beside.docsFolder))
    ? { ...beside, docsFolder: named }
    : undefined;
}

function schemaHint(folder: string): string {
  const schema = relativePath(resolve(folder), resolve("node_modules/lockstep-docs/.build/site.schema.json"));
  return `# yaml-language-server: $schema=${schema}\n`;
}
