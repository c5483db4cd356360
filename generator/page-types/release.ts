import { wordsOf } from "../markdown/plain-text.ts";
import type { PageType } from "./page-type.ts";
import { readChangelog, readReleasePage } from "./releases/read-releases.ts";
import { readReleaseTitle } from "./releases/release-title.ts";

export const release: PageType = {
  name: "release",
  folders: ["changelog"],
  read({ input, title, lead, blocks, fields, frontMatter, source }) {
    const given = {
      title,
      version: frontMatter.version,
      date: fields.date("date", "unclear-release-date")?.value,
    };
    const whole = readReleasePage(lead ? [lead, ...blocks] : blocks, given, input.path, source);
    // A file such as changelog/2025.md holds many releases.
    const isOne = whole.date || /\d$/.test(whole.version ?? "") || whole.kind === "unreleased";
    const listed = isOne ? [] : readChangelog(blocks, source);
    return { releases: listed.length > 0 ? listed : [whole] };
  },
  list: {
    name: "changelog",
    begins: ({ depth, children }) => depth > 1 || readReleaseTitle(wordsOf(children)) !== undefined,
    read: ({ blocks, source }) => ({ releases: readChangelog(blocks, source) }),
  },
  facts({ parsed, strings }) {
    const own = parsed.releases.find(({ anchor }) => !anchor);
    return [
      [strings.version, own?.version],
      [strings.date, own?.date],
    ];
  },
  listing: "releases",
};
