import type { Release } from "../../contract/records.ts";
import { refLine } from "../page-ref.ts";
import { clip } from "../paging/cut-text.ts";
import { paragraphs } from "../result.ts";

const KINDS: Record<Release["kind"], string> = {
  release: "release",
  prerelease: "prerelease, not stable",
  unreleased: "not yet released",
  archive: "archive: its changes are behind the link",
};

export function releaseName({ version, title, date }: Pick<Release, "version" | "title" | "date">): string {
  const name = clip(version ?? title);
  return date && !name.includes(date) ? `${name} (${date})` : name;
}

export function releaseText(release: Release): string {
  return paragraphs(
    `## ${releaseName(release)}\n${refLine({ ...release, type: "page" }, release.yanked ? "yanked: do not use it" : KINDS[release.kind])}`,
    release.summary,
    ...release.changes.map(({ category, items }) =>
      paragraphs(category && `### ${category}`, items.map(bullet).join("\n")),
    ),
  );
}

/** Without the indent, a change's own sublist would read as more changes. */
function bullet(markdown: string): string {
  return `- ${markdown.replace(/\n(?=.)/g, "\n  ")}`;
}
