import type { Finding } from "../../diagnostics/diagnostic.ts";
import { RULES } from "../../diagnostics/rules.ts";
import { isWithin } from "../../files/real-path.ts";
import { INHERITED } from "../../sources/editions/edition-settings.ts";
import type { Edition } from "../../sources/editions/read-editions.ts";
import { diskPathOf, fromContentFolder } from "./edition-files.ts";

/**
 * Gives an edition's findings their places from the content folder. A file from git is named as git names it, after
 * its revision. What a translation borrows is reported with the original.
 */
export function placeFindings(
  edition: Edition,
  findings: readonly Finding[],
  contentFolder: string,
): Finding[] {
  const { content, original, revision, version } = edition;
  const borrowed = new Set(
    content.pages.filter(({ path }) => edition.untranslated.has(path)).map(({ source }) => source),
  );
  return findings.flatMap((found) => {
    if (found.file === INHERITED) return [];
    const path = diskPathOf(edition, found.file);
    const isBorrowed = borrowed.has(found.file) || original?.content.files.get(found.file) === path;
    if (isBorrowed && RULES[found.rule].level !== "fatal") return [];
    const file = fromContentFolder(edition, path, contentFolder);
    return [{ ...found, file: revision && isWithin(revision.top, path) ? `${version.git}:${file}` : file }];
  });
}
