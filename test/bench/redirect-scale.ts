import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, inTurn, timed } from "./measure.ts";

/** Reading and resolving only: `check` writes no files, whose cost is the disk's. */
export async function redirectScale(scratch) {
  const checkWith = (count) => {
    const content = join(scratch, `redirects-${count}`);
    const lines = Array.from({ length: count }, (_, index) => `  /old/${index}: /a\n`);
    mkdirSync(content);
    writeFileSync(join(content, "a.md"), "Text.");
    writeFileSync(join(content, "site.yaml"), `redirects:\n${lines.join("")}`);
    return () => timed([process.execPath, CLI, "check", content]);
  };
  const { few, many } = await inTurn(3, { few: checkWith(1000), many: checkWith(10_000) });
  return [
    {
      work: "Check with 10,000 redirects",
      unit: "s",
      ours: many.seconds,
      baseline: "1,000 redirects",
      theirs: few.seconds,
      atMost: 10,
    },
  ];
}
