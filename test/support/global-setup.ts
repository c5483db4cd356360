import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function setup(project) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "lockstep-test-")));
  project.provide("scratch", scratch);
  process.env.LOCKSTEP_CACHE_DIR = join(scratch, "cache");
  return () => rm(scratch, { recursive: true, force: true });
}
