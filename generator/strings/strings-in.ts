import { ar } from "./languages/ar.ts";
import { de } from "./languages/de.ts";
import { es } from "./languages/es.ts";
import { fa } from "./languages/fa.ts";
import { fr } from "./languages/fr.ts";
import { it } from "./languages/it.ts";
import { ja } from "./languages/ja.ts";
import { ko } from "./languages/ko.ts";
import { pt } from "./languages/pt.ts";
import { ru } from "./languages/ru.ts";
import { zhHans } from "./languages/zh-hans.ts";
import { zhHant } from "./languages/zh-hant.ts";
import { DEFAULT_STRINGS, type Strings } from "./strings.ts";

/** Written by a language model, and not reviewed by native speakers. */
export const TRANSLATIONS: ReadonlyMap<string, Strings> = new Map(
  Object.entries({ ar, de, es, fa, fr, it, ja, ko, pt, ru, "zh-Hans": zhHans, "zh-Hant": zhHant }),
);

/** The interface's words for a language tag. English stands in for a language that has none. */
export function stringsIn(tag: string): Strings {
  const [language = "", ...subtags] = tag.toLowerCase().split("-");
  if (language !== "zh") return TRANSLATIONS.get(language) ?? DEFAULT_STRINGS;
  const isTraditional = !subtags.includes("hans") && subtags.some((part) => /^(?:hant|tw|hk|mo)$/.test(part));
  return isTraditional ? zhHant : zhHans;
}
