import { type Finding, finding } from "../../diagnostics/diagnostic.ts";
import { readDate } from "../../files/read-date.ts";
import { flag } from "../../settings/setting-values.ts";
import { type Fields, isMap, readFields, textOf } from "./fields.ts";
import type { Key } from "./keys.ts";

/** What front matter says about publishing. What it leaves unsaid is absent, so that a cascade can say it. */
export interface Publishing {
  readonly draft?: boolean;
  /** Hugo's `headless` and `build.render`. */
  readonly rendered?: boolean;
  /** `unlisted`, Mintlify's `hidden` and Hugo's `build.list`. */
  readonly listed?: boolean;
  /** The first day on which the page is published, and the first on which it no longer is, as YYYY-MM-DD. */
  readonly from?: string;
  readonly until?: string;
}

/** Hugo's `cascade`: values for a folder's page and all below it. */
export interface Cascade extends Publishing {
  /** Globs of the page's path from the top, and of its kind: `page`, `section` or `home`. */
  readonly path?: string;
  readonly kind?: string;
}

const RENDER: Readonly<Record<string, boolean>> = { always: true, never: false, link: false };
const LIST: Readonly<Record<string, boolean>> = { always: true, local: true, never: false };

/** A guess could publish what was meant to be private, so a value that is not understood is an error. */
export function readPublishing(fields: Fields, findings: Finding[]): Publishing {
  const refuse = (key: Key, message: string): undefined => {
    findings.push(finding("invalid-front-matter", fields.place(key), message));
  };
  const isOne = (key: Key, example: string): boolean => {
    const value = fields.raw(key);
    if (typeof value !== "object" || !value || value instanceof Date) return true;
    refuse(key, `${key}: a list or map cannot say whether to publish. Write one value, such as ${example}.`);
    return false;
  };
  const switchOf = (key: Key): boolean | undefined =>
    isOne(key, "true") ? fields.flag(key, "invalid-front-matter") : undefined;
  const dayOf = (key: Key): string | undefined =>
    isOne(key, "2026-03-01") ? fields.date(key, "invalid-date")?.value : undefined;
  const option = (name: string, words: Readonly<Record<string, boolean>>): boolean | undefined => {
    const options = fields.raw("build");
    const written = isMap(options) ? valueAt(options, name) : undefined;
    if (written === undefined) return undefined;
    const word = textOf(written)?.toLowerCase() ?? "";
    return (
      (Object.hasOwn(words, word) ? words[word] : flag.safeParse(word).data) ??
      refuse("build", `build.${name} cannot be "${word}". Write one of: ${Object.keys(words).join(", ")}.`)
    );
  };

  // Jekyll's `published` is a flag, and Hugo's is a date.
  const reading = readDate(fields.text("published") ?? "");
  const publishedOn = "date" in reading ? reading.date : undefined;
  const isPublished = [publishedOn ? undefined : switchOf("published"), switchOf("publish")];
  const isUnlisted = switchOf("unlisted") ?? switchOf("hidden");
  return {
    draft: isPublished.includes(false) || switchOf("draft"),
    rendered: switchOf("headless") ? false : option("render", RENDER),
    listed: isUnlisted === undefined ? option("list", LIST) : !isUnlisted,
    from: dayOf("publish_date") ?? dayOf("pubdate") ?? publishedOn,
    until: dayOf("expiry_date") ?? dayOf("unpublish_date"),
  };
}

export function readCascades(fields: Fields, findings: Finding[]): Cascade[] {
  const place = fields.place("cascade");
  return [fields.raw("cascade")]
    .flat()
    .filter(isMap)
    .map((value) => {
      const target = valueAt(value, "target") ?? valueAt(value, "_target");
      const [path, kind] = ["path", "kind"].map((name) =>
        isMap(target) ? textOf(valueAt(target, name)) : undefined,
      );
      const inner = readFields({ value, findings: [], placeOf: () => place }, findings);
      return { ...readPublishing(inner, findings), path, kind };
    });
}

/** Hugo's keys match in any case. */
function valueAt(map: Record<string, unknown>, name: string): unknown {
  return Object.entries(map).find(([key]) => key.toLowerCase() === name)?.[1];
}
