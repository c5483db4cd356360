/** The body as text, or `undefined` as soon as it is known to be longer than `limit` bytes. */
export async function readBody(request: Request, limit: number): Promise<string | undefined> {
  const declared = request.headers.get("content-length");
  if (declared !== null && /^\d+$/.test(declared)) {
    if (Number(declared) > limit) return undefined;
    // An HTTP parser holds a body to its declared length. A Request that a host made by hand may not.
    const bytes = await request.arrayBuffer();
    return bytes.byteLength > limit ? undefined : new TextDecoder().decode(bytes);
  }

  const reader = request.body?.getReader();
  if (!reader) return "";
  const decoder = new TextDecoder();
  let text = "";
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    length += chunk.value.byteLength;
    // Cancelling the stream would close the connection before the refusal is sent.
    if (length > limit) return undefined;
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}
