import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ARTIFACTS, FORMAT_VERSION } from "../../server/contract/format.ts";
import type { Manifest } from "../../server/contract/manifest.ts";
import { buildIdOf, fileListing } from "../../server/conventions/build-id.ts";
import { compareText } from "../../server/text/compare-text.ts";
import type { OutputFile } from "../emit/output-file.ts";
import { errorCode, Refusal } from "../refusal.ts";
import { sha256 } from "../sha256.ts";
import { parentOf } from "../sources/url-names.ts";
import { claimStaging } from "./claim-staging.ts";
import { createLinkIfSame } from "./link-if-same.ts";

const REMEDIES: Readonly<Record<string, string>> = {
  ENOSPC: "The disk is full. Free some space and build again.",
  EDQUOT: "The disk quota is used up. Free some space and build again.",
  EBUSY: "The folder is a mount point or in use. Build into a folder inside it.",
};

/** Writes the files beside `out`, then swaps them in by renaming. `out` is a whole build before and after. */
export async function publish(out: string, files: AsyncIterable<OutputFile>): Promise<Manifest> {
  let staging: string | undefined;
  try {
    staging = await claimStaging(out);
    repairSwap(out);
    const manifest = await writeBuild(staging, out, files);
    if (existsSync(out)) renameSync(out, previousOf(out));
    renameSync(staging, out);
    staging = undefined;
    rmSync(previousOf(out), { recursive: true, force: true });
    return manifest;
  } catch (error) {
    if (staging) {
      repairSwap(out);
      rmSync(staging, { recursive: true, force: true });
    }
    const code = errorCode(error);
    if (!code) throw error;
    const remedy =
      REMEDIES[code] ?? "Check that the path can be read, and the output folder's parent written.";
    throw new Refusal(`The build was not published (${(error as Error).message}). ${remedy}`, 1);
  }
}

function previousOf(out: string): string {
  return join(dirname(out), `.${basename(out)}.previous`);
}

/** A build that was killed between its two renames left the last good build under its other name. */
function repairSwap(out: string): void {
  if (!existsSync(out) && existsSync(previousOf(out))) renameSync(previousOf(out), out);
  rmSync(previousOf(out), { recursive: true, force: true });
}

async function writeBuild(staging: string, out: string, files: AsyncIterable<OutputFile>): Promise<Manifest> {
  const folders = new Set([""]);
  // One level at a time, so that writing fails if the staging folder is taken away.
  const makeFolder = (folder: string): void => {
    if (folders.has(folder)) return;
    makeFolder(parentOf(folder));
    try {
      mkdirSync(`${staging}/${folder}`);
    } catch (error) {
      // On a file system that ignores case, it may exist under another spelling.
      if (errorCode(error) !== "EEXIST") throw error;
    }
    folders.add(folder);
  };

  const linkIfSame = createLinkIfSame(out, staging);
  const hashes: [string, string][] = [];
  for await (const { path, body, hash } of files) {
    const made = body();
    const bytes = typeof made === "string" ? Buffer.from(made) : made;
    makeFolder(parentOf(path));
    if (!linkIfSame(path, bytes)) writeFileSync(`${staging}/${path}`, bytes, { flag: "wx" });
    hashes.push([path, hash?.() ?? sha256(bytes)]);
  }
  const listed = Object.fromEntries(hashes.sort(([a], [b]) => compareText(a, b)));
  const manifest = {
    formatVersion: FORMAT_VERSION,
    build: buildIdOf(sha256(fileListing(listed))),
    files: listed,
  };
  writeFileSync(join(staging, ARTIFACTS.manifest), `${JSON.stringify(manifest, null, 1)}\n`);
  return manifest;
}
