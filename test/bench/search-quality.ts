import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scoresOf } from "../../generator/cli/evaluate/score-queries.ts";
import { lacksShared, shared } from "../support/needs.ts";
import { compareSearch } from "./compare-search.ts";

const HALVES = { all: () => true, odd: ({ line }) => line % 2 === 1, even: ({ line }) => line % 2 === 0 };

if (!lacksShared()) {
  const scratch = mkdtempSync(join(tmpdir(), "lockstep-search-"));
  const table = {};
  try {
    for (const name of ["vite", "uv"]) {
      const root = join(shared, "corpora", name);
      const dist = join(scratch, name);
      execFileSync(process.execPath, [".build/cli.js", "build", join(root, "docs"), "--out", dist], {
        stdio: "pipe",
      });
      for (const [engine, outcomes] of Object.entries(await compareSearch(dist, root))) {
        for (const [half, isIn] of Object.entries(HALVES)) {
          const row = `${engine}, ${half} lines`;
          table[row] = { ...table[row], [name]: scoresOf(outcomes.filter(isIn)).mrr };
        }
      }
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
  console.log("MRR@10                 vite   uv     mean");
  for (const [row, { vite, uv }] of Object.entries(table)) {
    console.log(row.padEnd(22), [vite, uv, (vite + uv) / 2].map((mrr) => mrr.toFixed(3)).join("  "));
  }
}
