import type { Readable, Writable } from "node:stream";
import type { Revision } from "../contract/revisions.ts";
import { addressesOf } from "../http/addresses.ts";
import type { AppOptions } from "../http/app.ts";
import { dispatch, refuse } from "../mcp/dispatch.ts";
import { MAX_MESSAGE_BYTES, TOO_LARGE } from "../mcp/read-message.ts";
import { CODES, RpcError } from "../mcp/rpc-error.ts";

const NEWLINE = 0x0a;

/** MCP's stdio transport: one message a line, answered in order. Resolves when the input ends. */
export async function serveStdio(input: Readable, output: Writable, options: AppOptions): Promise<void> {
  const { features, log, strictProtocol: strict = false } = options;
  let agreed: Revision | undefined;
  for await (const line of readLines(input)) {
    if (line?.trim() === "") continue;
    const corpus = options.current();
    const context = { corpus, origin: addressesOf(corpus.site, options).origin ?? "" };
    const answer =
      line === undefined
        ? refuse(new RpcError(CODES.invalidRequest, TOO_LARGE))
        : await dispatch(line, { features, context, strict, log, agreed });
    agreed = answer.agreed ?? agreed;
    for (const message of answer.messages)
      await new Promise((resolve) => output.write(`${message}\n`, resolve));
  }
}

/** Gives `undefined` for a line over the limit. `node:readline` would hold all of it. */
async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<string | undefined> {
  let parts: Buffer[] = [];
  let length = 0;
  const add = (part: Buffer): void => {
    length += part.length;
    if (length <= MAX_MESSAGE_BYTES) parts.push(part);
  };
  const take = (): string | undefined => {
    const line = length > MAX_MESSAGE_BYTES ? undefined : new TextDecoder().decode(Buffer.concat(parts));
    [parts, length] = [[], 0];
    return line;
  };

  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  yield take();
}
