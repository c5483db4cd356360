import { setFlagsFromString } from "node:v8";
import type { Snapshot } from "../artifacts/snapshot.ts";
import { ARTIFACTS } from "../contract/format.ts";

/** The manifest of about 500 pages. It tells a build's size before anything in it is parsed. */
const LARGE_MANIFEST_BYTES = 128 << 10;

/** These flags hold for the whole process, so only the server's own command sets them. */
export async function tuneCollector(snapshot: Snapshot): Promise<void> {
  const manifest = await snapshot.file(ARTIFACTS.manifest)?.read();
  // On a machine with memory to spare, V8 lets garbage grow to several times the live heap, which here is constant.
  // Collecting a large site's heap slows several searches in a row, so it gets more room, and is collected less often.
  const growth = (manifest?.length ?? 0) > LARGE_MANIFEST_BYTES ? 60 : 25;
  setFlagsFromString(`--heap-growing-percent=${growth}`);
  // V8 may learn to allocate a search's short-lived objects in the old heap, which then needs frequent full collections.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
