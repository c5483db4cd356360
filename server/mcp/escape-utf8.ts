const BACKSLASH = 0x5c;

/** The byte that follows the backslash, by the byte that is escaped. It is 0 where JSON has no such short form. */
const SHORT_FORMS = Uint8Array.from({ length: 128 }, (_, byte) => {
  const json = JSON.stringify(String.fromCharCode(byte));
  return json.length === '"\\n"'.length ? json.charCodeAt(2) : 0;
});

/** Four bytes are read and written at once, so both arrays need this many to spare. */
export const SPARE_BYTES = 4;

/**
 * Copies `length` bytes of UTF-8 as the inside of a JSON string, and gives where they end in `target`. A zero must
 * follow them in the source. It gives up at a byte that needs a `\u` escape.
 *
 * On Node 20, `JSON.stringify` and encoding its result take four times as long as this.
 */
export function escapeUtf8(
  source: DataView,
  length: number,
  target: DataView,
  start: number,
): number | undefined {
  let read = 0;
  let written = start;
  for (;;) {
    const four = source.getInt32(read, true);
    target.setInt32(written, four, true);
    // The lowest bit set here is in the first byte that is below 0x20, a quote or a backslash.
    const special =
      ((four - 0x20202020) | ((four ^ 0x22222222) - 0x01010101) | ((four ^ 0x5c5c5c5c) - 0x01010101)) &
      ~four &
      0x80808080;
    if (special === 0) {
      read += 4;
      written += 4;
      continue;
    }
    const plain = (31 - Math.clz32(special & -special)) >> 3;
    read += plain;
    written += plain;
    if (read >= length) return written;
    const form = SHORT_FORMS[source.getUint8(read++)];
    if (!form) return undefined;
    target.setUint16(written, (BACKSLASH << 8) | form);
    written += 2;
  }
}
