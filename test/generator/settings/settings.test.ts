import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { buildSite, ROOT } from "../../support/cli.ts";
import { diagnose, places } from "../../support/pages.ts";

const withSettings = (yaml) => ({ "site.yaml": yaml, "index.md": "# Home\n\n[x](nowhere.md)" });

test("keys match in any spelling, values stay as typed, and blanks are ignored", async () => {
  const site = await buildSite({
    "Site.yml":
      "Name: 007\nproductVersion: 1.10\nURL: https://Docs.Example.test/help\nlanguage:\u00a0PT_BR\ndescription:\nMCP:\n  allowed-origins: https://app.example.test\n",
    "index.md": "# Home",
  });
  expect(site.json("_data/site.json")).toMatchObject({
    name: "007",
    productVersion: "1.10",
    url: "https://docs.example.test/help/",
    base: "/help/",
    language: "pt-BR",
    mcp: { allowedOrigins: ["https://app.example.test"] },
  });
});

test.each([
  ["url: docs.example.test", 1, "Give a whole address"],
  ["name: A\nstrict: maybe", 2, "Write true or false"],
  ["name: Acme: docs", 1, 'name: "Acme: docs"'],
  ["name: A\nName: B", 2, "given twice"],
  ["theme:\n\tlogo: x.svg", 2, "tabs"],
  ["mcp:\n  url: nowhere", 2, "Give a whole address"],
  ["rules:\n  broken-link: loud", 2, "off, warn or error"],
  ["navigation: a.md", 1, "Write a list"],
  ["mounts:\n  a.md: ../none.md", 2, "no file"],
  ["mounts:\n  a.md: ../key.pem", 2, "not a mount"],
  ["```yaml\nname: Acme\n```", 1, "code fence"],
  ["name:Acme", 1, "space after the colon"],
])("%j is an error with its line and remedy", async (yaml, line, remedy) => {
  const errors = (await diagnose(withSettings(yaml))).filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([{ file: "site.yaml", line, message: expect.stringContaining(remedy) }]);
});

test("a misspelt setting is a warning with the nearest one", async () => {
  const found = await diagnose(
    withSettings("naem: A\ntheme:\n  acent: '#fff'\nrules:\n  broken-lnik: off\n"),
  );
  expect(
    found
      .filter(({ rule }) => rule === "unknown-setting")
      .map(({ line, message }) => [line, /(?:mean "|of: )([\w-]+)/.exec(message)[1]]),
  ).toEqual([
    [1, "name"],
    [3, "accent"],
    [5, "broken-link"],
  ]);
});

test("aliases that multiply are refused", async () => {
  const levels = Array.from(
    { length: 12 },
    (_, level) => `k${level + 1}: &k${level + 1} [${Array(9).fill(`*k${level}`)}]`,
  );
  expect(
    places(await diagnose({ "site.yaml": `k0: &k0 [x]\n${levels.join("\n")}`, "a.md": "Text." })),
  ).toEqual(["site.yaml:1 limit-exceeded"]);
});

test("mcp: false leaves out the discovery document", async () => {
  const site = await buildSite(withSettings("mcp: false"));
  expect(site.has(".well-known/mcp.json")).toBe(false);
  expect(site.read("llms.txt")).not.toContain("MCP");
});

test("the published schema takes settings as an editor reads them, and refuses a misspelt one", () => {
  const validate = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(join(ROOT, ".build/site.schema.json"), "utf8")),
  );
  const settings =
    "product_version: 1.2\nstrict: true\nmcp: false\nstale_after_days: 90\nrules: {broken-link: off}\nnavigation: [a.md, {More: [b.md]}]";
  expect(validate(parse(settings))).toBe(true);
  expect(validate(parse(readFileSync(join(ROOT, "content/site.yaml"), "utf8")))).toBe(true);
  expect([validate({ naem: "x" }), validate({ rules: { "broken-link": "loud" } })]).toEqual([false, false]);
});
