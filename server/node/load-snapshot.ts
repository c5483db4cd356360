import { createHash, hash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { BuildError, checkHash, damaged, readManifest } from "../artifacts/read-manifest.ts";
import type { Snapshot, SnapshotFile } from "../artifacts/snapshot.ts";
import { ARTIFACTS } from "../contract/format.ts";
import { type SpillFile, spillFile } from "./spill-file.ts";

const MEMORY_BUDGET_BYTES = 24 << 20;
const LARGE_FILE_BYTES = 16 << 20;

/** Reading synchronously is several times faster, so a reload does that and lets requests in this often. */
const SLICE_MS = 10;

export interface HeldSnapshot extends Snapshot {
  retire: SpillFile["retire"];
}

const sha256 = (bytes: Uint8Array): string => hash("sha256", bytes);

/** Copies a build as it verifies it, so that nothing done to the folder afterwards can reach a response. */
export async function loadSnapshot(folder: string, budget = MEMORY_BUDGET_BYTES): Promise<HeldSnapshot> {
  const manifestBytes = withFile(folder, ARTIFACTS.manifest, (descriptor) => readFileSync(descriptor));
  const manifest = await readManifest(manifestBytes, sha256);
  const files = new Map([[ARTIFACTS.manifest as string, inMemory(manifestBytes)]]);
  const spill = spillFile();
  let room = budget;

  const copy = (descriptor: number, size: number): SnapshotFile => {
    if (size > Math.min(room, LARGE_FILE_BYTES)) return spilled(descriptor, size, spill);
    room -= size;
    const bytes = Buffer.allocUnsafe(size);
    return inMemory(bytes.subarray(0, readSync(descriptor, bytes)));
  };

  // The editions other than the default one, each with its own corpus, take no memory until they are read.
  const otherEditions = Object.keys(manifest.files)
    .filter((path) => path.endsWith(`/${ARTIFACTS.corpus}`))
    .map((path) => path.slice(0, -ARTIFACTS.corpus.length));
  const copyOut = (descriptor: number, size: number): SnapshotFile => spilled(descriptor, size, spill);

  // Twins are what the tools read, so they have first call on the memory.
  const entries = Object.entries(manifest.files);
  entries.sort(([a], [b]) => Number(b.endsWith(".md")) - Number(a.endsWith(".md")));
  try {
    let sliceEnd = performance.now() + SLICE_MS;
    for (const [path, expected] of entries) {
      const file = withFile(
        folder,
        path,
        otherEditions.some((prefix) => path.startsWith(prefix)) ? copyOut : copy,
      );
      checkHash(path, expected, file.sha256);
      files.set(path, file);
      if (performance.now() < sliceEnd) continue;
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
    spill.flush();
  } catch (error) {
    spill.retire(0);
    throw error;
  }
  return { build: manifest.build, file: (path) => files.get(path), retire: spill.retire };
}

function withFile<Value>(
  folder: string,
  path: string,
  use: (descriptor: number, size: number) => Value,
): Value {
  let descriptor: number;
  try {
    // Opening a named pipe would otherwise wait for ever.
    descriptor = openSync(join(folder, path), constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") throw damaged(path, "is missing");
    throw new BuildError(`${path} cannot be read (${code}). Let the server's user read the whole folder.`);
  }
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw damaged(path, "is not a file");
    return use(descriptor, stats.size);
  } finally {
    closeSync(descriptor);
  }
}

function inMemory(bytes: Uint8Array): SnapshotFile {
  return { sha256: sha256(bytes), read: async () => bytes };
}

function spilled(descriptor: number, expectedSize: number, spill: SpillFile): SnapshotFile {
  const start = spill.size();
  const digest = createHash("sha256");
  // A file that has grown since it was measured is cut short, and so fails its hash.
  for (let left = expectedSize; left > 0; ) {
    const bytes = spill.appendFrom(descriptor, left);
    if (bytes.length === 0) break;
    digest.update(bytes);
    left -= bytes.length;
  }
  const size = spill.size() - start;
  return {
    sha256: digest.digest("hex"),
    read: () => spill.read(start, start + size),
    large:
      size > LARGE_FILE_BYTES
        ? { size, stream: (from, to) => spill.stream(start + from, start + to) }
        : undefined,
  };
}
