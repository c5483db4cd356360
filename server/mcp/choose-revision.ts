import { LEGACY_REVISIONS, MODERN_REVISION, REVISIONS, type Revision } from "../contract/revisions.ts";
import { checkHeader, checkMirroredHeaders } from "./mirrored-headers.ts";
import { isObject, type Message } from "./read-message.ts";
import { CODES, quote, RpcError } from "./rpc-error.ts";

const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
const VERSION_HEADER = "MCP-Protocol-Version";

/** The last revision whose clients did not have to name it. */
const UNNAMED: Revision = "2025-03-26";

export interface Transport {
  /** Absent on standard input, which has none. */
  readonly headers?: Headers;
  /** What `initialize` settled, on a transport that has one client. */
  readonly agreed?: Revision;
}

/** Throws unless the request is well formed for the revision that it asks for. */
export function chooseRevision(message: Message, { headers, agreed }: Transport, strict: boolean): Revision {
  const meta = isObject(message.params._meta) ? message.params._meta : {};
  const named = meta[VERSION_KEY];
  if (named !== undefined && typeof named !== "string") throw badMeta(VERSION_KEY, "a string");

  const header = headers?.get(VERSION_HEADER) ?? undefined;
  if (named !== undefined) checkHeader(VERSION_HEADER, header, named, !!headers && named === MODERN_REVISION);
  const revision =
    named === undefined && message.method === "initialize"
      ? offeredRevision(message.params.protocolVersion)
      : spoken(named ?? header ?? agreed ?? UNNAMED);

  const modern = revision === MODERN_REVISION;
  if (modern && strict) {
    if (named === undefined) throw badMeta(VERSION_KEY, "a string");
    if (!isObject(meta[CAPABILITIES_KEY])) throw badMeta(CAPABILITIES_KEY, "an object");
  }
  if (headers) checkMirroredHeaders(message, headers, modern);
  return revision;
}

export function offeredRevision(wanted: unknown): Revision {
  return LEGACY_REVISIONS.find((revision) => revision === wanted) ?? LEGACY_REVISIONS[0];
}

function spoken(requested: string): Revision {
  const revision = REVISIONS.find((candidate) => candidate === requested);
  if (revision) return revision;
  throw new RpcError(
    CODES.unsupportedVersion,
    `Unsupported protocol version ${quote(requested)}. Use one of ${REVISIONS.join(", ")}.`,
    { status: 400, data: { supported: REVISIONS, requested } },
  );
}

function badMeta(key: string, kind: string): RpcError {
  return new RpcError(CODES.invalidParams, `params._meta needs "${key}", as ${kind}.`, { status: 400 });
}
