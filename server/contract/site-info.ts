import * as z from "zod";

/** `_data/site.json`: the settings that a server needs. */
export const siteInfoSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  language: z.string(),
  /** The public address of the home page, ending in a slash. */
  url: z.string().optional(),
  /** The path of `url`, or `/`. */
  base: z.string(),
  productVersion: z.string().optional(),
  mcp: z.union([
    z.literal(false),
    z.object({
      url: z.string().optional(),
      allowedOrigins: z.array(z.string()),
      instructions: z.string().optional(),
    }),
  ]),
  /**
   * `from` is a path without base or outer slashes, not percent-encoded, like a page's id. `to` is ready for a
   * `Location` header. `PAGE.html` leads to `PAGE/` without being listed. Patterns come last, and hold only where
   * nothing else answers: see `path-pattern.ts`.
   */
  redirects: z.array(z.object({ from: z.string(), to: z.string(), isPattern: z.boolean().optional() })),
});

export type SiteInfo = z.infer<typeof siteInfoSchema>;
