import type { Release } from "../../contract/records.ts";
import { compareVersions } from "../../text/compare-versions.ts";
import { foldCase } from "../lookup/fold.ts";
import { clip } from "../paging/cut-text.ts";
import { type Failure, listed, miss, NO_RECORD_ADVICE, quoted } from "../result.ts";

/** `v1.4.x` and `Version 1.4` are both `1.4`. */
export function bareVersion(version: string): string {
  return foldCase(version)
    .replace(/^(?:version|v)\.?\s*(?=\d)/, "")
    .replace(/(?:\.[x*]){1,3}$/, "");
}

/** The releases that `typed` names: one version or a series, else a date, title or id, else the archive that holds it. */
export function selectVersion(
  releases: readonly Release[],
  typed: string,
  latestId?: string,
): Release[] | Failure {
  const wanted = bareVersion(typed);
  const isNumbered = /^\d/.test(wanted);
  const tests: ((version: string, release: Release) => boolean)[] = [
    (version) => version === wanted || version.startsWith(`${wanted}.`),
    (version) => isNumbered && /^\d/.test(version) && compareVersions(version, wanted) === 0,
    (_version, { id, title, date, kind }) =>
      [id, title, date ?? ""].map(foldCase).includes(wanted) ||
      (wanted === "latest" && id === latestId) ||
      (wanted === "unreleased" && kind === "unreleased"),
    (version) => version.startsWith(`${wanted}-`),
    (version, { kind }) => kind === "archive" && wanted.startsWith(`${version}.`),
  ];
  for (const test of tests) {
    const found = releases.filter((release) => test(bareVersion(release.version ?? ""), release));
    if (found.length) return found;
  }

  const older = releases.findIndex(({ version }) => version && compareVersions(version, wanted) < 0);
  const place = older < 0 ? releases.length : older;
  const near = isNumbered ? releases.slice(Math.max(0, place - 3), place + 3) : releases.slice(0, 6);
  return miss(
    near.map(({ id }) => clip(id)),
    `No release has the version ${quoted(typed)}.`,
    `Nearest: ${listed(near.map(({ version, title }) => version ?? title))}.`,
    NO_RECORD_ADVICE,
  );
}
