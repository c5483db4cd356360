import { type Finding, finding } from "../../diagnostics/diagnostic.ts";
import type { FrontMatter, Placed } from "../parsed-page.ts";
import { type Fields, isMap, textOf } from "./fields.ts";

const COMMA = /[,;，、]/;

/** Hugo's aliases are paths. A name such as `TCP/IP` or `CI/CD` is not one. */
const PATH = /^\.{0,2}\/|^\S+(?:\/|\.html?)$|^[a-z\d_.-]{2,}(?:\/[a-z\d_.-]{3,})+$/;

export function readFrontMatter(fields: Fields, ownsFolder: boolean, findings: Finding[]): FrontMatter {
  for (const key of ["title", "description", "last_verified", "draft"] as const) {
    const value = fields.raw(key);
    if (typeof value !== "object" || !value || Object.keys(value).length === 0) continue;
    const message = `${key}: a list or map is ignored here. If the value is text, put it in quotes.`;
    findings.push(finding("ignored-value", fields.place(key), message));
  }
  const aliases = fields.list("aliases", COMMA);
  const revisions = fields.list("supported_revisions", COMMA).map(({ value }) => value);
  return {
    status: fields.placed("status"),
    audience: [...new Set(fields.list("audience", COMMA).map(({ value }) => value))],
    lastVerified: fields.date("last_verified", "invalid-date"),
    productVersion: fields.text("product_version"),
    related: fields.list("related", COMMA),
    aliases: aliases.map(({ value }) => value).filter((alias) => !PATH.test(alias)),
    redirectFrom: [
      ...fields.list("redirect_from"),
      ...aliases.filter(({ value }) => PATH.test(value)),
      ...formerPaths(fields, ownsFolder),
    ],
    slug: fields.placed("slug"),
    order: fields.number("order") ?? fields.number("sidebar_position") ?? fields.number("weight"),
    navLabel: fields.text("sidebar_label") ?? fields.text("link_title"),
    nav: fields.flag("nav", "ignored-value") ?? !fields.flag("unlisted", "ignored-value"),
    // Guessing here could publish a draft.
    draft: fields.flag("draft", "invalid-front-matter") ?? /^false$/i.test(fields.text("published") ?? ""),
    since: fields.text("since"),
    limits: readLimits(fields.raw("limits")),
    replacedBy: fields.placed("replaced_by"),
    version: fields.text("version"),
    role: fields.text("role"),
    homepage: fields.text("homepage"),
    revision: fields.text("revision"),
    supportedRevisions: revisions.length > 0 ? revisions : undefined,
    specUrl: fields.text("spec_url"),
  };
}

/** Where Hugo's `url` or Docusaurus's `id` put the page. */
function formerPaths(fields: Fields, ownsFolder: boolean): Placed[] {
  const url = fields.placed("url");
  const id = ownsFolder || fields.text("slug") ? undefined : fields.placed("id");
  return [
    ...(url && /^\/[^/]/.test(url.value) ? [url] : []),
    ...(id && /^\w[\w.-]*$/.test(id.value) ? [{ ...id, value: `./${id.value}` }] : []),
  ];
}

/** A map, or a list of maps. */
function readLimits(value: unknown): Record<string, string> | undefined {
  const entries = [value].flat().filter(isMap).flatMap(flatEntries);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** `uploads: { free: 5 MB }` is the limit "uploads free". */
function flatEntries(map: Record<string, unknown>): [string, string][] {
  return Object.entries(map).flatMap(([name, limit]): [string, string][] => {
    const texts = (values: unknown): string =>
      [values]
        .flat()
        .flatMap((item) => textOf(item) ?? [])
        .join(", ");
    const entries: [string, string][] = isMap(limit)
      ? Object.entries(limit).map(([inner, values]) => [`${name} ${inner}`, texts(values)])
      : [[name, texts(limit)]];
    return entries.filter(([, text]) => text);
  });
}
