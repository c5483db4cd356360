import { CODES, type RequestId, RpcError } from "./rpc-error.ts";

export const MAX_MESSAGE_BYTES = 262_144;

export const TOO_LARGE = `A message may have at most ${MAX_MESSAGE_BYTES} bytes (256 KiB).`;

export interface Message {
  readonly id: RequestId;
  readonly method: string;
  readonly params: Readonly<Record<string, unknown>>;
}

export type Incoming =
  | { readonly kind: "request"; readonly message: Message }
  | { readonly kind: "notification"; readonly method: string }
  | { readonly kind: "invalid"; readonly error: RpcError; readonly id?: RequestId };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function readMessage(text: string): Incoming {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { kind: "invalid", error: new RpcError(CODES.parse, "The message is not JSON.", { status: 400 }) };
  }
  if (Array.isArray(json)) return invalid("Batches are not accepted. Send one message at a time.");
  if (!isObject(json)) return invalid("A message must be a JSON object.");

  const { jsonrpc, id, method, params = {} } = json;
  if (id !== undefined && !isRequestId(id)) return invalid('"id" must be a string or an integer.');
  if (jsonrpc !== "2.0") return invalid('"jsonrpc" must be "2.0".', id);
  if (typeof method !== "string") return invalid('A request needs a "method", as a string.', id);
  if (!isObject(params)) return invalid('"params" must be an object.', id);
  return id === undefined
    ? { kind: "notification", method }
    : { kind: "request", message: { id, method, params } };
}

/** An integer beyond 2^53 would come back as another number. */
function isRequestId(id: unknown): id is RequestId {
  return typeof id === "string" || Number.isSafeInteger(id);
}

function invalid(reason: string, id?: RequestId): Incoming {
  return { kind: "invalid", error: new RpcError(CODES.invalidRequest, reason, { status: 400 }), id };
}
