import { join } from "node:path";
import { expect, test } from "vitest";
import { PAGE_TYPES } from "../server/contract/format.ts";
import { builtCorpus, lockstep, ROOT } from "./support/cli.ts";
import { readFolder } from "./support/folders.ts";

test("the manual uses every page type", async () => {
  const types = (await builtCorpus("manual")).json("_data/corpus.json").pages.map(({ type }) => type);
  expect(new Set(types)).toEqual(new Set(PAGE_TYPES));
});

test("search finds the manual's pages for its own model-labelled queries", async () => {
  const { dist } = await builtCorpus("manual");
  const result = await lockstep([
    "eval",
    join(ROOT, "test/manual-queries.jsonl"),
    "--site",
    dist,
    "--min-mrr",
    "0.8",
  ]);
  expect(result.code, result.output).toBe(0);
});

test("the manual names every flag of every command", async () => {
  const manual = Object.values(readFolder(join(ROOT, "content"))).join("\n");
  for (const command of ["dev", "check", "build", "serve", "search", "eval", "gaps", "verify"]) {
    const flags = (await lockstep([command, "--help"])).stdout.match(/(?<=^ {2})--[\w-]+/gm);
    expect(
      flags.filter((flag) => !manual.includes(flag)),
      command,
    ).toEqual([]);
  }
});
