import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inject } from "vitest";

/** Fills a folder once for all test files. Whichever asks first does the work, and the others wait for its result. */
export async function onceARun(name, fill) {
  const folder = join(inject("scratch"), name);
  const outcome = `${folder}.json`;
  // Only the call that makes the folder is given its path.
  if (mkdirSync(folder, { recursive: true })) {
    const settled = await fill(folder).then(
      (value) => ({ value }),
      ({ message }) => ({ message }),
    );
    writeFileSync(`${outcome}.draft`, JSON.stringify(settled));
    renameSync(`${outcome}.draft`, outcome);
  }
  while (!existsSync(outcome)) await sleep(100);
  const { value, message } = JSON.parse(readFileSync(outcome, "utf8"));
  if (message) throw new Error(message);
  return value;
}
