import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { snakeCase } from "../../../generator/settings/setting-values.ts";
import { DEFAULT_STRINGS } from "../../../generator/strings/strings.ts";
import { stringsIn, TRANSLATIONS } from "../../../generator/strings/strings-in.ts";
import { ROOT } from "../../support/cli.ts";

const keys = Object.keys(DEFAULT_STRINGS);
const namesIn = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test.each([...TRANSLATIONS])("%s fills in the same names, and has no English sentence", (_code, strings) => {
  for (const key of keys) expect([key, namesIn(strings[key])]).toEqual([key, namesIn(DEFAULT_STRINGS[key])]);
  const sentences = keys.filter((key) => DEFAULT_STRINGS[key].split(" ").length > 2);
  expect(sentences.filter((key) => strings[key] === DEFAULT_STRINGS[key])).toEqual([]);
});

test.each([
  ["de-AT", "Suchen"],
  ["zh", "搜索"],
  ["zh-TW", "搜尋"],
  ["zh-Hans-HK", "搜索"],
  ["nl", "Search"],
])("%s says %s", (tag, word) => {
  expect(stringsIn(tag).search).toBe(word);
});

test("the manual lists every key", () => {
  const manual = readFileSync(join(ROOT, "content/reference/interface-words.md"), "utf8");
  expect(keys.map(snakeCase).filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});
