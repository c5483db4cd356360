import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * For `describe.skipIf(lacks(…))`. Says what is skipped, and throws under CI, where nothing may be.
 */
export function lacks(what, found) {
  if (found) return false;
  if (process.env.LOCKSTEP_NO_SKIPS) throw new Error(`This run may skip no test, but it lacks ${what}.`);
  console.warn(`Skipped: the tests in this file that need ${what}.`);
  return true;
}

/** The full path of the first of these programs that is installed. */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const shared = process.env.LOCKSTEP_SHARED ?? "";

export const lacksShared = () => lacks("the shared corpora and specifications (set LOCKSTEP_SHARED)", shared);

export const CORPORA = ["cpp-docs", "hugo", "prettier", "uv", "vite", "vitepress-zh"];

export const corpusFolder = (name) => join(shared, "corpora", name, "docs");
