import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function setup(project) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "lockstep-test-")));
  project.provide("scratch", scratch);
  process.env.LOCKSTEP_CACHE_DIR = join(scratch, "cache");
  return () => rmSync(scratch, { recursive: true, force: true });
}
