import * as z from "zod";
import { compareText } from "../text/compare-text.ts";

export const manifestSchema = z.object({
  formatVersion: z.int().positive(),
  build: z
    .string()
    .regex(/^[0-9a-f]{16}$/)
    .describe("Derived from the paths and hashes in `files`."),
  files: z
    .record(z.string(), z.string().regex(/^[0-9a-f]{64}$/))
    .describe("The SHA-256 of every other file of the build, by path."),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** The build id is the start of the SHA-256 of this listing, which has the form that `sha256sum` prints. */
export function fileListing(files: Manifest["files"]): string {
  return Object.keys(files)
    .sort(compareText)
    .map((path) => `${files[path]}  ${path}\n`)
    .join("");
}

export function buildIdOf(listingSha256: string): string {
  return listingSha256.slice(0, 16);
}
