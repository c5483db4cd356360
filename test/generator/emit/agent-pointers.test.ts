import { expect, test } from "vitest";
import { buildSite } from "../../support/cli.ts";

test("a twin and a page point to their edition's llms.txt at once, and the text comes before the sidebar", async () => {
  const site = await buildSite({
    "site.yaml": "url: https://docs.example.test/help/\nlanguages: [{ code: en }, { code: de }]\n",
    "a.md": "# A\n\nText.",
    "de/a.md": "# A\n\nWorte.",
  });
  expect(site.read("a.md")).toBe(
    "# A\n\n> Documentation index: [llms.txt](https://docs.example.test/help/llms.txt)\n\nText.\n",
  );
  expect(site.read("de/a.md")).toContain("(https://docs.example.test/help/de/llms.txt)");
  expect(site.read("de/a/index.html")).toMatch(
    /href="\/help\/de\/llms\.txt".*<main.*Worte.*id="ls-sidebar"/s,
  );
});
