import fc from "fast-check";
import { expect, test } from "vitest";
import { asText, resultJson } from "../../server/mcp/result-json.ts";

const textOf = (units, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength: minLength + 9 });
const USUAL = [...'a !#[]"\\\n\t\r\b\f\x7f\x80¢Ü·—账\u2028😀', '"text":0'];

const resultWith = (page, before = "", after = "", more = {}) => ({
  content: [{ type: "text", text: before + page + after }],
  structuredContent: { ...more, text: page, title: before },
  isError: false,
});

function expectPlainJson(id, result) {
  const json = resultJson(id, result);
  expect(asText(json)).toBe(JSON.stringify({ jsonrpc: "2.0", id, result }));
  return json;
}

test("a page that is escaped once gives the JSON of the plain way", () => {
  const short = textOf(USUAL);
  const property = fc.property(short, textOf(USUAL, 1000), short, short, (id, page, before, after) => {
    expect(expectPlainJson(id, resultWith(`# Title${page}`, before, after))).toBeInstanceOf(Uint8Array);
  });
  fc.assert(property, { seed: 1 });
});

test.each(["账", '"', "\n", "😀"])("a page of nothing but %j fits", (unit) => {
  expect(expectPlainJson(1, resultWith(unit.repeat(1001)))).toBeInstanceOf(Uint8Array);
});

test("a page of the greatest length fits, and a reply outlives the next", () => {
  const results = [100_000, 2000, 1000].map((length, at) =>
    resultWith(`"${at}账`.repeat(length).slice(0, length)),
  );
  const replies = results.map((result) => resultJson(1, result));
  expect(replies.map((reply) => JSON.parse(asText(reply)).result)).toEqual(results);
});

test("every ASCII character survives, at each place in a group of four bytes and at the end", () => {
  for (let code = 0; code < 128; code++) {
    for (let place = 1000; place < 1004; place++) {
      for (const rest of ["", "rest"])
        expectPlainJson(1, resultWith("a".repeat(place) + String.fromCharCode(code) + rest));
    }
  }
});

const PAGE = "A line.\n".repeat(200);

test.each([
  ["a field that looks like the page's place", resultWith(PAGE, "", "", { inner: { text: 0 } })],
  ["a key that does", resultWith(PAGE, "", "", { 'a"text': 0 })],
  ["the page's opening before the page", resultWith(`${PAGE}End.`, PAGE.slice(0, 40))],
  ["a text block without the page", { ...resultWith(PAGE), content: [{ type: "text", text: "Other." }] }],
])("%s changes nothing", (_what, result) => {
  expectPlainJson(1, result);
});
