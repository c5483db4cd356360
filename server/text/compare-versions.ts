import { compareText } from "./compare-text.ts";

const VERSION = /^v?(\d+(?:\.\d+)*)(?:\.[x*])*[-.]?([^+]*)/i;

/**
 * Orders versions as people write them, oldest first: 1.9 before 1.10, and 2.0rc1 or 2.0-beta.2 before 2.0.
 * SemVer libraries refuse half of these spellings.
 */
export function compareVersions(a: string, b: string): number {
  const [, numbersA = "", suffixA = a] = VERSION.exec(a.trim()) ?? [];
  const [, numbersB = "", suffixB = b] = VERSION.exec(b.trim()) ?? [];
  const partsA = numbersA.split(".").map(Number);
  const partsB = numbersB.split(".").map(Number);
  for (let index = 0; index < Math.max(partsA.length, partsB.length); index++) {
    const difference = (partsA[index] ?? 0) - (partsB[index] ?? 0);
    if (difference) return difference;
  }
  return stage(suffixA) - stage(suffixB) || compareText(padNumbers(suffixA), padNumbers(suffixB));
}

export function isPrerelease(version: string): boolean {
  return stage(VERSION.exec(version.trim())?.[2] ?? "") < 0;
}

function stage(suffix: string): number {
  if (!suffix) return 0;
  return /^(?:(?:post|patch|hotfix|final|lts|p\d)|\d+$|[a-z]$)/i.test(suffix) ? 1 : -1;
}

function padNumbers(suffix: string): string {
  return suffix.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));
}
