import type { Strings } from "./strings.ts";

const KEYS = new Map(
  Object.entries({
    available: "statusAvailable",
    beta: "statusBeta",
    planned: "statusPlanned",
    deprecated: "statusDeprecated",
    reference: "statusReference",
  } as const),
);

/** The five built-in statuses, each with its meaning. */
export function builtInStatuses(strings: Strings): Readonly<Record<string, string>> {
  return Object.fromEntries([...KEYS].map(([name, key]) => [name, strings[`${key}Meaning`]]));
}

/** What a reader sees of a status. Front matter, records and tools have its name, which is the same in every language. */
export function statusLabel(name: string, strings: Strings): string {
  const key = KEYS.get(name);
  return key ? strings[key] : name;
}
