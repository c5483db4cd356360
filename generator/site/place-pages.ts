import { posix } from "node:path";
import { HOME_ID, htmlFileOf, twinFileOf } from "../../server/conventions/page-paths.ts";
import { type Finding, finding, startOf } from "../diagnostics/diagnostic.ts";
import type { ParsedPage } from "../markdown/parsed-page.ts";
import { MARKDOWN_FILE } from "../sources/find-files.ts";
import type { PageInput } from "../sources/page-input.ts";
import type { Content } from "../sources/read-content.ts";
import { lastNameOf, parentOf, titleFromName, urlPathOf, urlSegment } from "../sources/url-names.ts";
import { type Entry, generatedPage } from "./entry.ts";
import { isUsablePath, LOCKSTEP, type PathClaims } from "./path-claims.ts";
import { decodeUrlPart } from "./url-parts.ts";

export interface Placement {
  readonly entries: readonly Entry[];
  /** The paths of the drafts that were left out. */
  readonly drafts: readonly string[];
  readonly findings: readonly Finding[];
}

/** Gives each page its id, and each folder a page. */
export function placePages(
  content: Content,
  pages: ReadonlyMap<PageInput, ParsedPage>,
  claims: PathClaims,
  withDrafts: boolean,
): Placement {
  const byId = new Map<string, Entry>();
  const drafts: string[] = [];
  const findings: Finding[] = [];
  const owned = new Set<string>();

  for (const input of content.pages) {
    const parsed = pages.get(input);
    if (!parsed) continue;
    if (parsed.frontMatter.draft && !withDrafts) {
      drafts.push(input.path);
      continue;
    }
    const folder = content.owners.get(input.path);
    const entry = writtenEntry(input, parsed, folder, content.settings.name);
    const problem = claimUrl(entry, claims);
    if (problem) {
      findings.push(problem);
      continue;
    }
    // Of two pages for one folder, which only a slug can keep from clashing, the second is an ordinary page.
    const isSecond = folder !== undefined && owned.has(folder);
    const isMovedHome = folder === "" && entry.id !== HOME_ID;
    byId.set(entry.id, isSecond || isMovedHome ? { ...entry, owns: undefined, parent: folder } : entry);
    if (folder !== undefined && !isMovedHome) owned.add(folder);
  }

  for (const [folder, path] of foldersOf(byId.values())) {
    if (owned.has(folder) || !isUsablePath(idOfFolder(folder))) continue;
    const id = idOfFolder(folder);
    const place = { owns: folder, parent: folder ? parentOf(folder) : undefined };
    // A page whose slug is the folder's URL becomes the folder's page.
    const written = byId.get(id);
    if (written && (written.owns === undefined || !folder)) {
      byId.set(id, { ...written, ...place });
    } else if (!claims.claim([htmlFileOf(id), twinFileOf(id)], `the index of ${path}/`)) {
      const name = lastNameOf(path);
      const title = folder ? titleFromName(name) : (content.settings.name ?? DEFAULT_NAME);
      const parsed = generatedPage(folder ? "" : content.settings.description);
      byId.set(id, { id, path, source: "", title, name, parsed, ...place });
    }
  }
  return { entries: [...byId.values()], drafts, findings };
}

const DEFAULT_NAME = "Documentation";

function writtenEntry(
  input: PageInput,
  parsed: ParsedPage,
  owns: string | undefined,
  siteName?: string,
): Entry {
  const stem = input.path.replace(MARKDOWN_FILE, "");
  const route = owns ?? urlPathOf(stem);
  const name = lastNameOf(urlPathOf(stem) === route ? stem : parentOf(stem));
  const { slug } = parsed.frontMatter;
  return {
    id: idOfFolder(slug ? applySlug(route, slug.value) : route),
    path: input.path,
    source: input.source,
    title: parsed.title ?? (route ? titleFromName(name) : (siteName ?? DEFAULT_NAME)),
    parsed,
    owns,
    parent: route ? parentOf(route) : undefined,
    name,
  };
}

function applySlug(route: string, slug: string): string {
  const path = decodeUrlPart(slug).split("/").map(urlSegment).join("/");
  const joined = path.startsWith("/") ? posix.normalize(path) : posix.join(parentOf(route), path);
  return joined.replace(/^\/|\/$/g, "").replace(/^index$/, "");
}

/** `index` is the home page's id, so a top-level folder of that name takes a longer one. */
function idOfFolder(route: string): string {
  if (route === HOME_ID) return `${HOME_ID}/${HOME_ID}`;
  return route || HOME_ID;
}

function claimUrl({ id, source, parsed }: Entry, claims: PathClaims): Finding | undefined {
  const place = parsed.frontMatter.slug ?? startOf(source);
  const url = id === HOME_ID ? "/" : `/${id}/`;
  if (!isUsablePath(id)) {
    const message = `${JSON.stringify(url)} cannot be a page's URL. Use a name or slug of at most 250 bytes, with no backslash or "..".`;
    return finding("invalid-url", place, message);
  }
  const holder = claims.claim([htmlFileOf(id), twinFileOf(id)], source);
  if (holder === undefined) return undefined;
  return holder === LOCKSTEP
    ? finding("invalid-url", place, `The URL ${url} is reserved. Rename the file, or give it another slug.`)
    : finding(
        "url-clash",
        place,
        `${source} and ${holder} would both be at ${url}. Rename one, or give it another slug.`,
      );
}

/** Each folder that holds a page, at any depth: its URL path, and its path as written. */
function foldersOf(entries: Iterable<Entry>): Map<string, string> {
  const folders = new Map([["", ""]]);
  for (const entry of entries) {
    for (let path = parentOf(entry.path); !folders.has(urlPathOf(path)); path = parentOf(path)) {
      folders.set(urlPathOf(path), path);
    }
  }
  return folders;
}
