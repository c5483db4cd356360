import type { Message } from "./read-message.ts";
import { CODES, quote, RpcError } from "./rpc-error.ts";

/** The parameter that `Mcp-Name` repeats, by method. */
const NAME_PARAMS: ReadonlyMap<string, string> = new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
]);

/** A proxy may route by these headers, so they must say what the body says. */
export function checkMirroredHeaders({ method, params }: Message, headers: Headers, needed: boolean): void {
  checkHeader("Mcp-Method", headers.get("mcp-method") ?? undefined, method, needed);

  const param = NAME_PARAMS.get(method);
  if (!param) return;
  const header = headers.get("mcp-name");
  const name = params[param];
  if (typeof name === "string")
    checkHeader("Mcp-Name", header === null ? undefined : decode(header), name, needed);
  else if (header !== null)
    throw mismatch(`The Mcp-Name header is set, but the body has no params.${param}.`);
}

export function checkHeader(name: string, value: string | undefined, inBody: string, needed: boolean): void {
  if (value === undefined) {
    if (needed) throw mismatch(`The ${name} header is missing. Set it to ${quote(inBody)}, as in the body.`);
  } else if (value !== inBody) {
    throw mismatch(`The ${name} header says ${quote(value)}, but the body says ${quote(inBody)}.`);
  }
}

function decode(value: string): string {
  const encoded = /^=\?base64\?(.*)\?=$/.exec(value)?.[1];
  if (encoded === undefined) return value;
  try {
    const bytes = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw mismatch("The Mcp-Name header is marked as base64, but does not decode to UTF-8 text.");
  }
}

function mismatch(message: string): RpcError {
  return new RpcError(CODES.headerMismatch, message, { status: 400 });
}
