import { parsePage } from "../markdown/parse-page.ts";
import type { Includes, PageInput } from "../sources/page-input.ts";
import { type ParseEntry, stateOf } from "./parse-entry.ts";

/** Every page passes through JSON, so that it is the same from a worker, from the cache and from this thread. */
export function parseToJson(input: PageInput, includes: Includes): string {
  const included = new Map<string, string>();
  const page = parsePage(input, {
    root: includes.root,
    read(file) {
      const read = includes.read(file);
      included.set(file, stateOf(read));
      return read;
    },
  });
  return JSON.stringify({ page, included: [...included] } satisfies ParseEntry);
}
