import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";
import { makeFolder } from "./folders.ts";
import { corpusFolder } from "./needs.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, ".build/cli.js");

/** Runs the compiled command to its end. */
export function lockstep(args, { cwd = makeFolder(), env = {} } = {}) {
  const options = { cwd, env: { ...process.env, NO_COLOR: "1", ...env }, maxBuffer: 1 << 28 };
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr, output: stdout + stderr }),
    );
  });
}

/** Writes these files as a content folder and builds it, whether or not that succeeds. */
export async function tryBuild(files, args = []) {
  const root = makeFolder(
    Object.fromEntries(Object.entries(files).map(([path, body]) => [`content/${path}`, body])),
  );
  const result = await lockstep(["build", ...args], { cwd: root });
  return { ...result, ...opened(join(root, "dist")), root, content: join(root, "content") };
}

export async function buildSite(files, args = []) {
  const site = await tryBuild(files, args);
  if (site.code !== 0) throw new Error(`The build exited with ${site.code}:\n${site.output}`);
  return site;
}

/** A build of a shared corpus, or of `manual`. It is made once a run, so leave it unchanged. */
export async function builtCorpus(name) {
  const dist = join(inject("scratch"), `built-${name}`);
  if (!existsSync(dist)) {
    const out = join(mkdtempSync(`${dist}-`), "dist");
    const result = await lockstep([
      "build",
      name === "manual" ? join(ROOT, "content") : corpusFolder(name),
      "--out",
      out,
    ]);
    if (result.code !== 0) throw new Error(`Building ${name} exited with ${result.code}:\n${result.output}`);
    try {
      renameSync(out, dist);
    } catch (error) {
      // Another test file may have built it meanwhile.
      if (!existsSync(dist)) throw error;
    }
  }
  return opened(dist);
}

function opened(dist) {
  const read = (path) => readFileSync(join(dist, path), "utf8");
  return { dist, read, json: (path) => JSON.parse(read(path)), has: (path) => existsSync(join(dist, path)) };
}
