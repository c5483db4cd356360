import type { Language, Version } from "./edition-table.ts";

const WORDS_FOR_DEFAULT = /^(?:latest|current|stable|default)$/;

/** As a lock file, a manifest or `--version` has it: `v2.10.7`, `^2.10`, `==2.10.*`, `acme 2.10.0-rc.1`. */
const NUMBERS =
  /^(?:[\p{L}@/_-]+[ @-])?(?:[\^~]|~=|={1,3})? ?v?(\d+(?:\.\d+)*)(?:\.[x*])*(?:[-+ ].*|\.?[a-z]+\d*)?$/u;

/** The version that is the one asked for, or the narrowest series that holds it. Never just a near one. */
export function matchVersion(typed: string, versions: readonly Version[]): Version | undefined {
  const wanted = typed.slice(0, 200).toLowerCase();
  const byName = (["name", "label", "prefix"] as const)
    .map((key) => versions.find((version) => version[key].toLowerCase() === wanted))
    .find(Boolean);
  if (byName) return byName;
  if (WORDS_FOR_DEFAULT.test(wanted)) return versions.find(({ isDefault }) => isDefault);

  const asked = numbersOf(wanted);
  if (!asked) return undefined;
  const numbered = versions.flatMap((version) => {
    const numbers = numbersOf(version.name.toLowerCase()) ?? numbersOf(version.label.toLowerCase());
    return numbers ? [{ version, numbers }] : [];
  });
  // "3.0-beta" may stand beside "3.0".
  const isPlain = ({ name }: Version): number => Number(/^v?[\d.x]+$/i.test(name));
  const [series] = numbered
    .filter(({ numbers }) => numbers.every((number, at) => number === (asked[at] ?? 0)))
    .sort((a, b) => b.numbers.length - a.numbers.length || isPlain(b.version) - isPlain(a.version));
  const [member, second] = numbered.filter(({ numbers }) =>
    asked.every((number, at) => number === numbers[at]),
  );
  return series?.version ?? (second ? undefined : member?.version);
}

function numbersOf(text: string): number[] | undefined {
  return NUMBERS.exec(text)?.[1]?.split(".").map(Number);
}

/** By its tag or its name, or else the nearest variety of the same language. */
export function matchLanguage(typed: string, languages: readonly Language[]): Language | undefined {
  const wanted = typed.slice(0, 200).toLowerCase().replaceAll("_", "-").replace(/\..*/s, "");
  const exact = languages.find(({ code, label, prefix }) =>
    [code, label, prefix].some((name) => name && name.toLowerCase() === wanted),
  );
  const varieties = languages.filter(({ code }) => code.split("-")[0] === wanted.split("-")[0]);
  const sameScript = varieties.filter(({ code }) => isTraditional(code) === isTraditional(wanted));
  return exact ?? sameScript.find(({ code }) => !code.includes("-")) ?? sameScript[0] ?? varieties[0];
}

function isTraditional(tag: string): boolean {
  return /^zh-(?:hant|tw|hk|mo)\b/i.test(tag);
}
