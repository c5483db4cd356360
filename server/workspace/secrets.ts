import { createHash, randomBytes } from "node:crypto";

/** `lsk_`, the key's public id, and 256 random bits. The prefix lets a secret scanner find a leaked one. */
const KEY = /lsk_([0-9a-f]{12})_[0-9a-f]{64}/g;

export function newKey(): { id: string; key: string } {
  const id = randomBytes(6).toString("hex");
  return { id, key: `lsk_${id}_${randomBytes(32).toString("hex")}` };
}

/** A fast hash is enough for a secret that cannot be guessed. */
export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Replaces each key with its id. */
export function withoutKeys(text: string): string {
  return text.replace(KEY, "$1");
}
