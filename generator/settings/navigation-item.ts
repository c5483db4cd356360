import * as z from "zod";
import { text } from "./setting-values.ts";

/** A path or address; or `label`, `path` or `url`, and `children`; or MkDocs's `Label: path` and `Label: [items]`. */
export type NavigationItem = string | { readonly [key: string]: string | readonly NavigationItem[] };

export const navigationItem: z.ZodType<NavigationItem> = z.lazy(() =>
  z.union([text, z.record(z.string(), z.union([z.string().trim(), z.array(navigationItem)]))], {
    error: 'Write a path, "Label: path", or "Label:" above an indented list.',
  }),
);
