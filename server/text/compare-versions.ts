import { compareText } from "./compare-text.ts";

const VERSION = /^v?(?:(\d+)[!:])?(\d+(?:\.\d+)*)(?:\.[x*])*([^+]*)/i;

const [EARLY, UNKNOWN, FINAL, LATER] = [-9, -3, 0, 1];

/** The stages of PEP 440, Maven and RubyGems. SemVer's own order, by the alphabet, agrees with theirs where they meet. */
const STAGES = new Map(
  Object.entries({
    a: -8,
    alpha: -8,
    b: -7,
    beta: -7,
    m: -4,
    milestone: -4,
    c: -2,
    cr: -2,
    rc: -2,
    snapshot: -1,
  }),
);

interface Version {
  readonly numbers: readonly number[];
  readonly stages: readonly (readonly [rank: number, detail: string])[];
}

/**
 * Orders versions as people write them, oldest first: 1.9 before 1.10, and 2.0.dev1, 2.0rc1 or 2.0-beta.2 before 2.0,
 * which is before 2.0.post1, 2.0-sp1 or 2.0a. SemVer libraries refuse most of these spellings.
 */
export function compareVersions(a: string, b: string): number {
  const [left, right] = [readVersion(a), readVersion(b)];
  for (let index = 0; index < Math.max(left.numbers.length, right.numbers.length); index++) {
    const difference = (left.numbers[index] ?? 0) - (right.numbers[index] ?? 0);
    if (difference) return difference;
  }
  for (let index = 0; index < Math.max(left.stages.length, right.stages.length); index++) {
    const [rankA, detailA] = left.stages[index] ?? [FINAL, ""];
    const [rankB, detailB] = right.stages[index] ?? [FINAL, ""];
    const difference = rankA - rankB || compareText(detailA, detailB);
    if (difference) return difference;
  }
  return 0;
}

export function isPrerelease(version: string): boolean {
  return (readVersion(version).stages[0]?.[0] ?? FINAL) < FINAL;
}

function readVersion(written: string): Version {
  const [, epoch = "0", numbers = "", suffix = written] = VERSION.exec(written.trim()) ?? [];
  // PEP 440's parts each have a stage of their own: 1.0a1.dev2 is before 1.0a1.
  const parts = suffix
    .toLowerCase()
    .split(/(?<=\d)(?=\.(?:dev|post)\d)/)
    .filter(Boolean);
  return { numbers: [epoch, ...numbers.split(".")].map(Number), stages: parts.map(stageOf) };
}

function stageOf(part: string): [rank: number, detail: string] {
  const [, gap, name = "", rest = ""] = /^([-._~ ]*)([a-z]*)[-.]?(.*)$/s.exec(part) ?? [];
  const detail = rest.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  // OpenSSL's letters, and the revision of a Debian package.
  const isRevision = name ? !gap && !rest && /^z?[a-z]$/.test(name) : /^[1-9]\d*(?:[a-z].*)?$/.test(rest);
  if (isRevision || /^(?:post|patch|hotfix|sp|p|u|r|rev)$/.test(name))
    return [LATER, isRevision ? name + detail : detail];
  if (/^(?:final|ga|release|lts)$/.test(name)) return [FINAL, ""];
  if (!name || (name === "dev" && gap !== "-")) return [EARLY, detail];
  const rank = STAGES.get(name);
  return rank === undefined ? [UNKNOWN, `${name} ${detail}`] : [rank, detail];
}
