import { expect, test } from "vitest";
import { readFolder } from "../../support/folders.ts";
import { diagnose, places, SITE } from "../../support/pages.ts";
import { proseOf } from "../../support/snippets.ts";
import { toolSite } from "../../support/tool-site.ts";

const site = toolSite({
  "site.yaml": `${SITE}strict: true\n`,
  "repeats.md": "# Repeats\n\n## Errors\n\nAlpaca.\n\n## Errors\n\nBadger.\n\n## Errors 1\n\nCondor.\n",
  "emoji.md": "# Emoji\n\n[x](#-known-limits)\n\n## ⚠️ Known limits\n\nDingo.\n\n## 🎉\n\nEgret.\n",
  "keys.md":
    "# Keys\n\n## Rotating keys {#rotate}\n\nFerret.\n\n## The `hold_draft` option\n\nGecko.\n\n## server.port\n\nHeron.\n\n## 2 Cafés\n\nIbis.\n",
  "links.md": "[a](keys.md#server-port) [b](keys.html#_2-cafes) [c](keys.md#2-cafes) [d](terms.md#page-size)",
  "terms.md": "# Terms\n\nLead.\n\nHold\n: One.\n\n`Page` size\n: Two.\n\n## Hold\n\nThree.\n",
  "exports.md": `# Exports

Lead.

> [!WARNING]
> Jackals bite.

<details>
<summary>Koala notes</summary>

Lemurs leap.

</details>

=== "Marmot"

    Newts swim.

=== "Ocelot"

    Pumas climb.
`,
});

const idsIn = (id) =>
  [...proseOf(site.built.read(`${id}/index.html`)).matchAll(/ id="([^"]*)"/g)].map(([, each]) => each);
const firstHit = async (query) => (await site.data("search_public_docs", { query })).results[0];

test.each([
  ["repeats", "errors", "Alpaca"],
  ["repeats", "errors-1", "Badger"],
  ["repeats", "errors-1-1", "Condor"],
  ["emoji", "-known-limits", "Dingo"],
  ["emoji", "section", "Egret"],
  ["keys", "rotate", "Ferret"],
  ["keys", "the-hold_draft-option", "Gecko"],
  ["keys", "serverport", "Heron"],
])("%s#%s is one id in HTML, outline, search and fetch", async (page, anchor, word) => {
  expect(site.built.read(`${page}/index.html`)).toMatch(
    new RegExp(`<h2 id="${anchor}">((?!<h2).)*${word}.*id="ls-outline".*href="#${anchor}"`, "s"),
  );
  expect((await firstHit(word)).url).toBe(`https://docs.example.test/help/${page}/#${anchor}`);
  const { text } = await site.data("fetch_public_doc", { id: `${page}#${anchor}` });
  expect(text.trim()).toMatch(new RegExp(`^## .*\n\n${word}\\.$`));
});

test("no id is empty or holds an invisible character", () => {
  expect(idsIn("emoji").filter((id) => !id || /\p{Default_Ignorable_Code_Point}/u.test(id))).toEqual([]);
});

test("a written id is shown nowhere", () => {
  expect(Object.values(readFolder(site.built.dist)).filter((text) => text.includes("{#rotate"))).toEqual([]);
});

test.each([
  ["server-port", "Heron"],
  ["_2-cafes", "Ibis"],
  ["2-cafes", "Ibis"],
])("#%s, as another tool would have it, reaches its section", async (anchor, word) => {
  expect(idsIn("keys")).toContain(anchor);
  expect((await site.data("fetch_public_doc", { id: `keys#${anchor}` })).text).toContain(word);
});

test("a definition's term has an id, and gives way to a heading", () => {
  expect(idsIn("terms")).toEqual(["hold-1", "page-size", "hold"]);
});

test.each([
  "Jackals bite.",
  "Koala notes",
  "Lemurs leap.",
  "Marmot",
  "Newts swim.",
  "Ocelot",
  "Pumas climb.",
])("%j, of an alert, a collapsible or a tab, is on every surface", async (words) => {
  expect(site.built.read("exports/index.html")).toContain(words);
  expect(site.built.read("exports.md")).toContain(words);
  expect((await site.data("fetch_public_doc", { id: "exports" })).text).toContain(words);
  expect((await firstHit(words)).id).toBe("exports");
});

test("an id that is written twice is reported", async () => {
  const found = await diagnose({ "a.md": '# A\n\n## One {#x}\n\n## Two {#x}\n\n<a id="x"></a>' });
  expect(places(found)).toEqual(["a.md:5 duplicate-id", "a.md:7 duplicate-id"]);
});
