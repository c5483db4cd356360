import { expect, test } from "vitest";
import { toolSite } from "../../support/tool-site.ts";

const NAMES = Array.from({ length: 22 }, (_value, n) => `stage-${n}`);

const site = toolSite({
  "site.yaml": `statuses:\n${NAMES.map((name) => `  ${name}: ${"Words. ".repeat(60)}`).join("\n")}`,
  ...Object.fromEntries(NAMES.map((name) => [`capabilities/${name}.md`, `---\nstatus: ${name}\n---\nText.`])),
});

test("the calls that the status names give what it left out", async () => {
  const { note } = await site.data("get_product_status");
  expect(note).toMatch(
    /2 more statuses are left out: list_capabilities.*fetch_public_doc with the id status/,
  );
  expect((await site.data("list_capabilities")).capabilities).toHaveLength(22);
  expect((await site.data("fetch_public_doc", { id: "status" })).text).toContain("stage-21");
});
