import { posix } from "node:path";
import type { RootContent } from "mdast";
import type { Place } from "../../diagnostics/diagnostic.ts";
import { splitFrontMatter } from "../front-matter/split-front-matter.ts";
import { withoutReserved } from "../holes.ts";
import { LimitError, MAX_INCLUDE_DEPTH, MAX_INCLUDED_LENGTH, MAX_INCLUDES } from "../limits.ts";
import { report, type Source } from "../source.ts";
import { readCode } from "./code-fences.ts";
import { type Excerpt, excerptOf, type Part } from "./excerpts.ts";

export interface Include extends Part {
  readonly path: string;
  /** Where a path such as `a/b.md` is looked for first. */
  readonly base: "root" | "file";
  /** A fence's info string, for a file that is shown as code. */
  readonly info?: string;
}

/** The include that a marker or comment spells, if it is one. */
export function readInclude(written: string): Include | undefined {
  const comment = /^<!--\s*@include:\s*(.+?)(?:#([\w-]+))?(?:\{(\d*),(\d*)\})? *-->$/.exec(written);
  if (comment)
    return { path: comment[1] ?? "", base: "file", region: comment[2], from: comment[3], to: comment[4] };

  const snippet = /^-+8<-+ +["'](.+?)(?::([a-z][\w-]*)|:(\d*)(?::(\d*))?)?["']$/i.exec(written);
  if (snippet)
    return { path: snippet[1] ?? "", base: "root", region: snippet[2], from: snippet[3], to: snippet[4] };

  const code = /^<<< +([^#{[]+)(?:#([\w-]+))? *(?:\{([\d,-]*) *([^\s}]*)[^}]*\})?(.*)$/.exec(written);
  if (code) {
    const path = (code[1] ?? "").trim();
    const title = code[5]?.trim() || `[${posix.basename(path)}]`;
    const info = `${code[4] || languageOf(path)} ${code[3] ? `{${code[3]}}` : ""} ${title}`;
    return { path, base: "file", region: code[2], info };
  }

  const learn = /^\[!(?:include|code-([\w+#-]+)) ?\[.*\]\(<?([^#?>")]+)(?:(?:#|\?name=)([\w-]+))?/i.exec(
    written,
  );
  return learn
    ? { path: (learn[2] ?? "").trim(), base: "file", region: learn[3], info: learn[1] }
    : undefined;
}

export function languageOf(path: string): string {
  return posix.extname(path).slice(1) || "text";
}

export function expandInclude(include: Include, place: Place, source: Source): RootContent[] {
  const found = load(include, place, source);
  if (typeof found === "string") {
    report(source, "broken-include", place, `"${include.path}" is not included: ${found}`);
    return [];
  }
  const { file, text, line } = found;
  if (include.info !== undefined) return [readCode(include.info, text.trimEnd())];
  try {
    const { body, bodyLine } = splitFrontMatter(text, file);
    return source.readBlocks(body, { file, line: line + bodyLine - 1, column: 1 });
  } catch (error) {
    throw error instanceof LimitError ? new LimitError(error.message, place.line) : error;
  }
}

/** MkDocs fills a fence from a file this way. A line that names no file is an example, and stays. */
export function expandSnippetsIn(code: string, place: Place, source: Source): string {
  if (!code.includes("-8<-")) return code;
  return code.replace(/^( *)(-+8<-+ .+)$/gm, (line, indent: string, marker: string) => {
    const include = readInclude(marker.trim());
    const found = include && load({ ...include, info: "" }, place, source);
    return typeof found === "object" ? found.text.trimEnd().replace(/^(?=.)/gm, indent) : line;
  });
}

const PROBLEMS = {
  missing:
    "there is no such file. Correct the path, or set include_root in site.yaml to the folder that it starts from.",
  outside: "it lies outside include_root. Move the file, or widen include_root in site.yaml.",
  unreadable: "the file cannot be read as text. Save it as UTF-8.",
};

/** The text, or why there is none. */
function load(include: Include, place: Place, source: Source): (Excerpt & { file: string }) | string {
  const { includes, included } = source.reading;
  let problem: keyof typeof PROBLEMS | undefined;
  for (const file of candidates(include, source)) {
    const result = includes.read(file);
    if ("problem" in result) {
      problem ??= result.problem;
      continue;
    }
    if (include.info === undefined && source.chain.includes(file)) {
      return `it would include itself (${[...source.chain, file].join(" → ")}). Remove one include of the cycle.`;
    }
    included.length += result.text.length;
    if (
      ++included.count > MAX_INCLUDES ||
      included.length > MAX_INCLUDED_LENGTH ||
      source.chain.length > MAX_INCLUDE_DEPTH
    ) {
      const limits = `${MAX_INCLUDE_DEPTH} levels, ${MAX_INCLUDES} files or ${MAX_INCLUDED_LENGTH} characters`;
      throw new LimitError(`The page's includes come to more than ${limits}. Divide the page.`, place.line);
    }
    const excerpt = excerptOf(withoutReserved(result.text), include);
    return excerpt ? { ...excerpt, file } : `it has no region "${include.region}". Correct the name.`;
  }
  return PROBLEMS[problem ?? "missing"];
}

function candidates({ path, base }: Include, { file, reading }: Source): string[] {
  const fromRoot = posix.join(reading.includes.root, path.replace(/^(?:@site|[@~])?\/|^@/, ""));
  const fromFile = posix.join(posix.dirname(file), path);
  const prefersFile = base === "file" || /^\.\.?\//.test(path);
  const paths = /^[@~/]/.test(path) ? [fromRoot] : prefersFile ? [fromFile, fromRoot] : [fromRoot, fromFile];
  return posix.extname(path) ? paths : paths.flatMap((each) => [each, `${each}.md`]);
}
