import * as z from "zod";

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
