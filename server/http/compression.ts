import { parseAccept } from "hono/utils/accept";

/** By content coding, the preferred one first. */
export type Encoders = Readonly<Record<string, (bytes: Uint8Array) => Promise<Uint8Array>>>;

export interface Compression {
  choose(acceptEncoding: string | null): string | undefined;
  compress(coding: string, sha256: string, bytes: Uint8Array): Promise<Uint8Array>;
}

const CACHE_BYTES = 8 << 20;

/** Results are kept by content hash, so they outlive a rebuild and can never be stale. */
export function createCompression(encoders: Encoders): Compression {
  const cache = new Map<string, Promise<Uint8Array>>();
  const sizes = new Map<string, number>();
  let total = 0;

  const account = (key: string, size: number): void => {
    sizes.set(key, size);
    total += size;
    for (const [oldest, freed] of sizes) {
      if (total <= CACHE_BYTES) break;
      cache.delete(oldest);
      sizes.delete(oldest);
      total -= freed;
    }
  };

  return {
    choose(acceptEncoding) {
      const accepted = parseAccept(acceptEncoding?.toLowerCase() ?? "");
      const weight = (coding: string): number | undefined => accepted.find(({ type }) => type === coding)?.q;
      return Object.keys(encoders).find((coding) => (weight(coding) ?? weight("*") ?? 0) > 0);
    },
    compress(coding, sha256, bytes) {
      const key = coding + sha256;
      let result = cache.get(key);
      if (!result) {
        result = encoders[coding]?.(bytes) ?? Promise.reject(new Error(`No encoder for ${coding}.`));
        cache.set(key, result);
        result.then(
          ({ length }) => account(key, length),
          () => cache.delete(key),
        );
      }
      return result;
    },
  };
}
