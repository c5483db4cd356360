import { linkSync, lstatSync, readFileSync } from "node:fs";
import { errorCode } from "../refusal.ts";

/**
 * Carries a file of the last build over as a hard link, which is quicker than writing it anew and deleting the old.
 * The bytes are compared, and not the manifest's hash, so that building again mends a damaged file.
 */
export function linkIfSame(previous: string, path: string, bytes: Uint8Array): boolean {
  try {
    const stats = lstatSync(previous, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size !== bytes.length || !readFileSync(previous).equals(bytes))
      return false;
    linkSync(previous, path);
    return true;
  } catch (error) {
    // Some file systems have no hard links.
    if (errorCode(error)) return false;
    throw error;
  }
}
