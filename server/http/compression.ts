import { parseAccept } from "hono/utils/accept";
import { LRUCache } from "lru-cache";

/** By content coding, the preferred one first. */
export type Encoders = Readonly<Record<string, (bytes: Uint8Array) => Promise<Uint8Array>>>;

export interface Compression {
  choose(acceptEncoding: string | null): string | undefined;
  compress(coding: string, sha256: string, bytes: Uint8Array): Promise<Uint8Array>;
}

const CACHE_BYTES = 8 << 20;

/** Results are kept by content hash, so they outlive a rebuild and can never be stale. */
export function createCompression(encoders: Encoders): Compression {
  const cache = new LRUCache<string, Uint8Array, { coding: string; bytes: Uint8Array }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
    // Requests that wait for a result get it, even if it has lost its place in the meantime.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => encoders[context.coding]?.(context.bytes),
  });

  return {
    choose(acceptEncoding) {
      const accepted = parseAccept(acceptEncoding?.toLowerCase() ?? "");
      const weight = (coding: string): number | undefined => accepted.find(({ type }) => type === coding)?.q;
      return Object.keys(encoders).find((coding) => (weight(coding) ?? weight("*") ?? 0) > 0);
    },
    compress: (coding, sha256, bytes) => cache.forceFetch(coding + sha256, { context: { coding, bytes } }),
  };
}
