import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Encoders } from "../http/compression.ts";

/** The default quality, 11, is too slow for a client to wait for. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** zlib gives a view of a 16 kB buffer. The copy lets a cache count what it really holds. */
export const NODE_ENCODERS: Encoders = {
  br: async (bytes) => new Uint8Array(await promisify(brotliCompress)(bytes, BROTLI)),
  gzip: async (bytes) => new Uint8Array(await promisify(gzip)(bytes)),
};
