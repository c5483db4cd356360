import type { Result } from "./call.ts";
import { escapeUtf8, SPARE_BYTES } from "./escape-utf8.ts";
import { isObject } from "./read-message.ts";
import type { RequestId } from "./rpc-error.ts";

/** JSON, as text or already in UTF-8. */
export type Json = string | Uint8Array;

/** A shorter page does not repay the extra steps. */
const SHORTEST_SHARED = 1000;

/** Enough of a page's start to find it by. */
const OPENING = 32;

/** The most that a UTF-16 unit takes in UTF-8, and more than its short escape does. */
const BYTES_A_UNIT = 3;

/** No string can hold this in JSON, where its quotes would be escaped. */
const HOLE = '"text":0';

/** Room for a piece of the default length. Making an array for each reply costs more than copying out of this one. */
const SCRATCH = new Uint8Array(256 << 10);

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder();

/** The response that carries a result, as `JSON.stringify` gives it. Half a surrogate pair in a page becomes U+FFFD. */
export function resultJson(id: RequestId, result: Result): Json {
  return withSharedPage(id, result) ?? JSON.stringify({ jsonrpc: "2.0", id, result });
}

export function asText(json: Json): string {
  return typeof json === "string" ? json : DECODER.decode(json);
}

/** A fetched page stands in its result twice, in the text block and as a field. It is escaped once, and copied. */
function withSharedPage(id: RequestId, result: Result): Uint8Array | undefined {
  const { content, structuredContent: data } = result;
  const block: unknown = Array.isArray(content) && content.length === 1 && content[0];
  if (!isObject(block) || !isObject(data)) return undefined;
  const [text, page] = [block.text, data.text];
  if (typeof text !== "string" || typeof page !== "string" || page.length < SHORTEST_SHARED) return undefined;
  const start = text.indexOf(page.slice(0, OPENING));
  const end = start + page.length;
  if (text.slice(start, end) !== page) return undefined;

  const holed = { ...result, content: [{ ...block, text: 0 }], structuredContent: { ...data, text: 0 } };
  const [head, middle, tail, other] = JSON.stringify({ jsonrpc: "2.0", id, result: holed }).split(HOLE);
  if (other !== undefined) return undefined;
  return withPageBetween(
    page,
    `${head}"text":${JSON.stringify(text.slice(0, start)).slice(0, -1)}`,
    `${JSON.stringify(text.slice(end)).slice(1)}${middle}"text":"`,
    `"${tail}`,
  );
}

function withPageBetween(page: string, first: string, second: string, third: string): Uint8Array | undefined {
  const units = first.length + second.length + third.length + 2 * page.length;
  const size = units * BYTES_A_UNIT + 2 * SPARE_BYTES;
  const bytes = size <= SCRATCH.length ? SCRATCH : new Uint8Array(size);
  const write = (text: string, at: number): number =>
    at + ENCODER.encodeInto(text, bytes.subarray(at)).written;

  // Until it is escaped, the page waits at the far end, in the room of its second copy.
  const waiting = size - SPARE_BYTES - page.length * BYTES_A_UNIT;
  const length = write(page, waiting) - waiting;
  bytes[waiting + length] = 0;
  const start = write(first, 0);
  const end = escapeUtf8(new DataView(bytes.buffer, waiting), length, new DataView(bytes.buffer), start);
  if (end === undefined) return undefined;
  const again = write(second, end);
  bytes.copyWithin(again, start, end);
  return bytes.slice(0, write(third, again + end - start));
}
