import fc from "fast-check";
import MiniSearch from "minisearch";
import { describe, expect, test } from "vitest";
import { emitSearch } from "../../../generator/emit/emit-search.ts";
import { byScore } from "../../../server/search/by-score.ts";
import { createIndexWriter } from "../../../server/search/index-writer.ts";
import { openSearch } from "../../../server/search/open-search.ts";
import { segmentOf } from "../../../server/search/segment.ts";

const section = (title, text, more = {}) => ({
  anchor: title.toLowerCase(),
  title,
  depth: title ? 2 : 1,
  text,
  code: "",
  links: [],
  ...more,
});
const page = (id, text, more = {}) => ({
  id,
  title: id,
  description: "",
  type: "page",
  audience: [],
  aliases: [],
  questions: [],
  breadcrumbs: [],
  sections: [section("", text)],
  ...more,
});
const filesOf = (pages, synonyms = []) =>
  new Map(emitSearch({ pages, synonyms }).map((file) => [file.path, file.body()]));

async function open(files, notify = () => {}) {
  const searcher = await openSearch(async (path) => files.get(path), notify);
  return (query, options) => searcher.search(query, { limit: 8, ...options });
}
const idsOf = ({ hits }) => hits.map((hit) => hit.pageId);

const PAGES = [
  page("zh", "管理员可以随时导出账单记录"),
  page("ja", "設定ファイルを変更します"),
  page("ko", "설정 파일을 변경합니다"),
  page("code", "", {
    sections: [section("", "", { code: "rotateSigningKey(max_retry_count): Promise<Receipt>" })],
  }),
  page("header", "Send Mcp-Name with each call."),
  page("decoy", "The mcp server has a name. Each mcp name is an mcp name.", { title: "MCP server name" }),
  page("flag", "Pass --frozen, or set optimizeDeps.include. It fails with -32020."),
  page("lake", "A frozen lake is frozen. Optimize what deps include. Plan C.", {
    status: "beta",
    audience: ["operator"],
  }),
  page("cpp", "Written in C++."),
  page("menu", "The Café keeps its certificates in a lockfile."),
  page("ordered", "You can hold a draft for review."),
  page("shuffled", "A draft is on hold. Hold every draft.", { aliases: ["parking"] }),
  page("twins", "Each twin is plain text."),
  page("loop", "Repeats a statement.", { title: "for" }),
];
const search = await open(filesOf(PAGES, [["twin", "mirror copy"]]));

test.each([
  ["账单", "zh"],
  ["导出", "zh"],
  ["账", "zh"],
  ["ファイル", "ja"],
  ["파일", "ko"],
  ["파일".normalize("NFD"), "ko"],
  ["signing", "code"],
  ["retry_count", "code"],
  ["Receipt", "code"],
  ["rotateSign", "code"],
  ["Mcp-Name", "header"],
  ["--frozen", "flag"],
  ["optimizeDeps.include", "flag"],
  ["-32020", "flag"],
  ["C++", "cpp"],
  ["cafe", "menu"],
  ["ＣＡＦÉ", "menu"],
  ["certificate", "menu"],
  ["certficates", "menu"],
  ["certifica", "menu"],
  ["lcokfile", "menu"],
  ["lock file", "menu"],
  ["parking", "shuffled"],
  ["mirror copy", "twins"],
  ["for", "loop"],
])("%s finds %s first", async (query, id) => {
  expect(idsOf(await search(query))[0]).toBe(id);
});

test("a quoted phrase keeps only the pages that have it", async () => {
  expect(idsOf(await search('"hold a draft"'))).toEqual(["ordered"]);
  expect(idsOf(await search("“导出账单”"))).toEqual(["zh"]);
  expect(await search('"review a draft"')).toEqual({ hits: [], total: 0, suggestions: ["review a draft"] });
});

test("a query with no hit gets suggestions, and its small words match nothing", async () => {
  expect(await search("sertyfikates")).toMatchObject({ total: 0, suggestions: ["certificates"] });
  const { total, suggestions } = await search("what is qqqzzz for");
  expect([total, suggestions.length]).toEqual([0, 3]);
});

test("filters narrow the hits", async () => {
  expect(idsOf(await search("frozen", { status: "Beta", audience: "operator" }))).toEqual(["lake"]);
  expect(idsOf(await search("frozen", { type: "workflow" }))).toEqual([]);
});

test("a query over the limit is refused", async () => {
  await expect(search("a".repeat(1001))).rejects.toThrow("the limit is 1000");
});

test("a snippet comes from the matching passage, in its own spelling", async () => {
  const padding = "Nothing happens here. ".repeat(400);
  const sections = [section("", "Start."), section("Deep", `${padding}The Cafés close early. ${padding}`)];
  const [hit] = (await (await open(filesOf([page("long", "", { sections })])))("cafe")).hits;
  expect(hit.anchor).toBe("deep");
  expect(hit.marks.map(([start, end]) => hit.snippet.slice(start, end))).toEqual(["Cafés"]);
});

test("any text is a query, and its snippets are short and well formed", async () => {
  const unit = fc.constantFrom(
    "draft",
    "账单",
    "😀",
    '"',
    " ",
    "\n",
    "-",
    "__proto__",
    "constructor",
    "é",
    "𠮷",
    "a.b",
  );
  const text = (maxLength) => fc.string({ unit, maxLength, size: "max" });
  const property = fc.asyncProperty(text(600), text(8), async (body, query) => {
    for (const { snippet, marks } of (await (await open(filesOf([page("p", body)])))(query)).hits) {
      expect(snippet.length <= 200 && snippet.isWellFormed()).toBe(true);
      expect(marks.flat()).toEqual(marks.flat().toSorted((a, b) => a - b));
    }
  });
  await fc.assert(property, { seed: 1 });
});

describe("on 300 pages", () => {
  const many = Array.from({ length: 300 }, (_, n) =>
    page(`p${n}`, `${"alpha ".repeat(1 + (n % 7))}${"gap ".repeat(n % 5)}beta ${"pad ".repeat(200)}`),
  );

  test("the order depends on neither limit nor offset", async () => {
    const find = await open(filesOf(many));
    const pieces = await Promise.all([0, 7, 14].map((offset) => find("alpha beta", { limit: 7, offset })));
    expect(pieces.flatMap(idsOf)).toEqual(idsOf(await find("alpha beta", { limit: 21 })));
  });

  test("the files do not depend on the order of pages, and an edit changes one text file", () => {
    const files = filesOf(many);
    expect(filesOf(many.toReversed())).toEqual(files);
    const added = [...filesOf(many.with(0, page("p0", "edited"))).keys()].filter((path) => !files.has(path));
    expect(added).toEqual([expect.stringContaining("/index."), expect.stringContaining("/text-")]);
  });
});

test("an index from another tokenizer is made again, with a notice", async () => {
  const files = filesOf(PAGES);
  const entry = JSON.parse(files.get("_data/search.json"));
  files.set("_data/search.json", JSON.stringify({ ...entry, tokenizerVersion: 0 })).delete(entry.index);
  const notices = [];
  const again = await open(files, (notice) => notices.push(notice));
  expect(await again("hold draft")).toEqual(await search("hold draft"));
  expect(notices).toEqual([expect.stringContaining("tokenizer version 0")]);
});

test("the written index is the one that MiniSearch would serialise", () => {
  const terms = fc.array(fc.constantFrom("a", "ab", "1", "账单", "__proto__"));
  const fields = ["one", "two"];
  const property = fc.property(fc.array(fc.array(fc.record({ one: terms, two: terms }))), (runs) => {
    const writer = createIndexWriter(fields);
    for (const run of runs) writer.add(segmentOf(fields, run));
    const documents = runs.flat();
    const real = new MiniSearch({ fields, tokenize: (text) => text.split(",").filter(Boolean) });
    real.addAll(documents.map((document, id) => ({ ...document, id })));
    const expected = JSON.parse(JSON.stringify(real));
    expected.index.sort(([a], [b]) => (a < b ? -1 : 1));
    expect(JSON.parse(writer.toJson())).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

test("scores are sorted best first, at 32 bits, and ties keep their order", () => {
  const score = fc.oneof(fc.double({ min: 0, max: 1e6, noNaN: true }), fc.constantFrom(0, 1, 1 + 1e-12));
  const property = fc.property(fc.array(score, { size: "large" }), (scores) => {
    const items = scores.map((score, at) => ({ score, at }));
    expect(byScore(items)).toEqual(items.toSorted((a, b) => Math.fround(b.score) - Math.fround(a.score)));
  });
  fc.assert(property, { seed: 1 });
});
