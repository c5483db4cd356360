import type { ParsedPage } from "../markdown/parsed-page.ts";
import { sha256 } from "../sha256.ts";
import type { Includes, PageInput } from "../sources/page-input.ts";

/** A parsed page, and the state of each file that parsing asked for. */
export interface ParseEntry {
  readonly page: ParsedPage;
  readonly included: readonly (readonly [file: string, state: string])[];
}

export function stateOf(read: ReturnType<Includes["read"]>): string {
  return "text" in read ? sha256(read.text) : read.problem;
}

export function isCurrent({ included }: ParseEntry, includes: Includes): boolean {
  return included.every(([file, state]) => stateOf(includes.read(file)) === state);
}

/** All that a result depends on, but for the program and the files that the page includes. */
export function keyOf({ path, source, ownsFolder, text }: PageInput, includes: Includes): string {
  return sha256(JSON.stringify([path, source, ownsFolder, includes.root]) + text);
}
