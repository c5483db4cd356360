import { readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { errorCode } from "../refusal.ts";

/**
 * Deletes a folder that may be absent, or that the next build is deleting too. On Node 20, `rmSync` examines each entry
 * twice and throws inside for each folder, which for a folder a page adds a twentieth to a rebuild.
 */
export function removeBuild(folder: string): void {
  unlessGone(() => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) removeBuild(path);
      else unlessGone(() => unlinkSync(path));
    }
    rmdirSync(folder);
  });
}

function unlessGone(remove: () => void): void {
  try {
    remove();
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
}
