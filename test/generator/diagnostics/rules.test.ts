import { expect, test } from "vitest";
import { RULES } from "../../../generator/diagnostics/rules.ts";

test("the manual lists every rule (vitest -u writes it again)", async () => {
  const rows = Object.entries(RULES).map(
    ([id, { level, finds }]) =>
      `| \`${id}\` | ${level === "fatal" ? "always an error" : level} | ${finds} |\n`,
  );
  await expect(`| Rule | Level | Finds |\n| --- | --- | --- |\n${rows.join("")}`).toMatchFileSnapshot(
    "../../../content/reference/_rules.md",
  );
});
