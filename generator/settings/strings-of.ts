import type { Strings } from "../strings/strings.ts";
import { stringsIn } from "../strings/strings-in.ts";
import { snakeCase } from "./setting-values.ts";
import type { Settings } from "./settings-schema.ts";

/** The interface's words in the site's language, with those that the settings replace. */
export function stringsOf({ theme, language }: Settings): Strings {
  const words = Object.entries(stringsIn(language)).map(([key, word]) => [
    key,
    theme.strings[snakeCase(key)] ?? word,
  ]);
  return Object.fromEntries(words) as Strings;
}
