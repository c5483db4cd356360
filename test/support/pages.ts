import { lockstep } from "./cli.ts";
import { makeFolder } from "./folders.ts";

export const SITE = "url: https://docs.example.test/help/\n";

/** A page with this front matter. */
export const page = (frontMatter, body = "Text.") => `---\n${frontMatter}\n---\n\n${body}\n`;

export const pageIds = (site) => site.json("_data/corpus.json").pages.map(({ id }) => id);

/** The `href` of the link with this text. */
export function hrefOf(html, text) {
  const link = [...html.matchAll(/<a [^>]*?href="([^"]*)"[^>]*>([^<]*)<\/a>/g)].find(
    (match) => match[2] === text,
  );
  return link?.[1];
}

/** What `lockstep check` finds in these files. */
export async function diagnose(files, folder = ".") {
  const result = await lockstep(["check", folder, "--format", "json"], { cwd: makeFolder(files) });
  return JSON.parse(result.stdout).diagnostics;
}

export const places = (diagnostics) => diagnostics.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
