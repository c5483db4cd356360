import * as z from "zod";
import type { Release } from "../../contract/records.ts";
import { compareVersions } from "../../text/compare-versions.ts";
import { type Failure, failure, quoted } from "../result.ts";
import { bareVersion } from "./select-version.ts";

const DATE = /^(\d{4})[-/](\d\d?)(?:[-/](\d\d?)(?:t\d\d:\S*)?)?$/;
const YEAR_LAST = /^\d\d?-\d\d?-\d{4}$/;
const VERSION = /^\d+(?:\.\d+)*(?:[-+.]?[a-z\d][a-z\d.+-]*)?$/;
const LONGEST = 100;

/** Whether a release is later, or undefined when it lacks the date or version that would tell. */
type IsLater = (release: Release) => boolean | undefined;

/**
 * The releases after a version or a date. What is not yet released is after both. A release that cannot be compared
 * counts as later when it stands above one that is. So does an archive that no earlier release stands above, since it
 * may hold later ones.
 */
export function selectSince(releases: readonly Release[], typed: string): Release[] | Failure {
  const isLater = comparison(releases, typed);
  if (typeof isLater !== "function") return isLater;
  const verdicts = releases.map(isLater);
  const lastLater = verdicts.lastIndexOf(true);
  const firstEarlier = verdicts.includes(false) ? verdicts.indexOf(false) : releases.length;
  return releases.filter(({ kind, summary, changes }, index) => {
    // Many changelogs keep the heading while nothing stands under it.
    if (kind === "unreleased") return Boolean(summary) || changes.some(({ items }) => items.length);
    return verdicts[index] ?? (index < lastLater || (kind === "archive" && index < firstEarlier));
  });
}

function comparison(releases: readonly Release[], typed: string): IsLater | Failure {
  const since = typed.length > LONGEST ? "" : bareVersion(typed);
  const [, year, month = "", day] = DATE.exec(since) ?? [];
  if (year) {
    const date = [year, month, ...(day ? [day] : [])].map((part) => part.padStart(2, "0")).join("-");
    if (!z.iso.date().safeParse(day ? date : `${date}-01`).success) {
      return failure(`There is no such date as ${quoted(typed)}. Write it as YYYY-MM-DD.`);
    }
    return afterDate(releases, date);
  }
  if (!VERSION.test(since) || YEAR_LAST.test(since)) {
    return failure(
      `\`since\` must be a version such as 1.4.0, or a date as YYYY-MM-DD. ${quoted(typed)} is neither.`,
    );
  }
  const isYear =
    /^(?:19|20)\d\d$/.test(since) && !releases.some(({ version }) => /^v?\d{4}/.test(version ?? ""));
  return isYear ? afterDate(releases, since) : afterVersion(releases, since, /\.[x*]$/i.test(typed));
}

/** A month or a year is left out whole, as a day is. */
function afterDate(releases: readonly Release[], since: string): IsLater | Failure {
  if (!releases.some(({ date }) => date)) return failure("No release has a date. Give `since` as a version.");
  return ({ date }) => (date ? date.slice(0, since.length) > since : undefined);
}

/** `1.4` is 1.4.0, so 1.4.1 is later, and the archive of 1.4.x may hold it; `1.4.x` is the whole series. */
function afterVersion(releases: readonly Release[], since: string, isSeries: boolean): IsLater | Failure {
  if (!releases.some(({ version }) => version)) {
    return failure("No release has a version. Give `since` as a date, YYYY-MM-DD.");
  }
  const sinceDate = releases.find(({ version }) => version && compareVersions(version, since) === 0)?.date;
  return ({ version, date, kind }) => {
    if (!version) return date && sinceDate ? date > sinceDate : undefined;
    if (kind === "archive" && !isSeries && `${since}.`.startsWith(`${bareVersion(version)}.`)) return true;
    return compareVersions(version, since) > 0 && !(isSeries && bareVersion(version).startsWith(`${since}.`));
  };
}
