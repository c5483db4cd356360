export const CODES = {
  parse: -32700,
  invalidRequest: -32600,
  unknownMethod: -32601,
  invalidParams: -32602,
  internal: -32603,
  legacyUnknownResource: -32002,
  headerMismatch: -32020,
  unsupportedVersion: -32022,
} as const;

export type RequestId = string | number;

/** A refusal that the client is meant to read. Any other exception is hidden from it. */
export class RpcError extends Error {
  readonly code: number;
  /** The HTTP status, where there is one. */
  readonly status: number;
  readonly data: unknown;

  constructor(
    code: number,
    message: string,
    { status = 200, data }: { status?: number; data?: unknown } = {},
  ) {
    super(message);
    this.code = code;
    this.status = status;
    this.data = data;
  }
}

/** An unknown id is left out: the official schemas do not allow `null`. */
export function errorJson({ code, message, data }: RpcError, id?: RequestId): string {
  return JSON.stringify({ jsonrpc: "2.0", id, error: { code, message, data } });
}

/** A client's own text, short enough to stand in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text);
}
