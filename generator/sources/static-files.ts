import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Finding, finding } from "../diagnostics/diagnostic.ts";
import { realPath } from "../files/real-path.ts";
import type { SettingsFile } from "../settings/read-settings.ts";
import { findFiles } from "./find-files.ts";

/** The files of the `static` folders, by the paths that they would have in `public/`. */
export function staticFiles(folder: string, file: SettingsFile, findings: Finding[]): [string, string][] {
  return file.settings.static.flatMap((written, index) => {
    const root = realPath(resolve(folder, written));
    if (root && statSync(root).isDirectory()) {
      const found = findFiles(root, "public/");
      findings.push(
        ...found.findings.map((each) => ({ ...each, file: written + each.file.slice("public".length) })),
      );
      return [...found.files];
    }
    const message = `There is no folder "${written}". Give its path from the content folder, or remove it.`;
    findings.push(finding("invalid-settings", file.placeOf("static", index), message));
    return [];
  });
}
