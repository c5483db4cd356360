import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { snakeCase } from "../../../generator/settings/setting-values.ts";
import { DEFAULT_STRINGS } from "../../../generator/strings/strings.ts";
import { stringsIn, TRANSLATIONS } from "../../../generator/strings/strings-in.ts";
import { buildSite, ROOT } from "../../support/cli.ts";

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

test("a site in German shows none of the interface's English words", async () => {
  const site = await buildSite({
    "site.yaml":
      "language: de\nurl: https://docs.example.test/\nrepo_url: https://code.example.test/a/b\nopenapi: { api: _api.yaml }\ntheme: { announcement: Neu }\n",
    "_api.yaml":
      "openapi: 3.1.0\npaths: { /a: { get: { parameters: [{ name: b, in: query, required: true }] } } }\n",
    "a.md":
      "# A\n\nEins.[^1]\n\n> [!NOTE]\n> Zwei\n\n::: warning\nDrei\n:::\n\n::: details\nVier\n:::\n\n- [ ] Fünf\n\n[^1]: Sechs\n",
    "capabilities/b.md": "---\nstatus: planned\nlast_verified: 2026-03-05\n---\n# B\n\nEins.\n",
    "workflows/c.md": "# C\n\nEins.\n\n1. Zwei\n",
    "changelog.md": "# Neues\n\n## 1.0.0\n\n- Eins\n",
  });
  const german = Object.values(stringsIn("de")).join(" ");
  const english = [...Object.values(DEFAULT_STRINGS), "Changes"].filter((words) => !german.includes(words));
  const shown = Object.keys(site.json("_data/manifest.json").files)
    .filter((file) => /\.html$|^changelog\.xml$/.test(file))
    .flatMap((file) =>
      site
        .read(file)
        .replace(/<pre.*?<\/pre>/gs, "")
        .match(/(?<=>|&gt;|(?:label|title|placeholder)=")[^<>"&]+/g),
    )
    .map((text) => text.trim());
  expect(shown).toEqual(expect.arrayContaining(["Fußnoten", "Abläufe", "erforderlich", "Ankündigung"]));
  expect(english.filter((words) => shown.includes(words))).toEqual([]);
});

test("the manual lists every key", () => {
  const manual = readFileSync(join(ROOT, "content/reference/interface-words.md"), "utf8");
  expect(keys.map(snakeCase).filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});
