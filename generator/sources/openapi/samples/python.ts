import { isObject, jsonOf } from "../json.ts";
import { type SampleBody, type SampleRequest, UPLOAD } from "./sample-request.ts";

const BOUNDARY = "sample-boundary-7d1f";

/** With the standard library alone, so that nothing has to be installed. */
export function pythonSample({ method, url, headers, basic, body }: SampleRequest): string {
  const headerLines = [
    ...(basic ? [`"Authorization": "Basic " + base64.b64encode(b${literal(basic)}).decode(),`] : []),
    ...headers.map(([name, value]) => `${literal(name)}: ${literal(value)},`),
    ...(body?.kind === "multipart" ? [`"Content-Type": "multipart/form-data; boundary=${BOUNDARY}",`] : []),
  ];
  const options = [
    `${literal(url)},`,
    ...(method === "GET" ? [] : [`method=${literal(method)},`]),
    ...(headerLines.length > 0 ? [`headers=${block("{", headerLines, "}")},`] : []),
    ...(body ? [`data=${bodyValue(body)},`] : []),
  ];
  const modules = [
    basic && "base64",
    body?.kind === "json" && "json",
    body?.kind === "form" && "urllib.parse",
    "urllib.request",
  ];
  return [
    ...modules.flatMap((name) => (name ? `import ${name}` : [])),
    "",
    `request = urllib.request.Request${block("(", options, ")")}`,
    "with urllib.request.urlopen(request) as response:",
    "    print(response.read().decode())",
  ].join("\n");
}

function bodyValue(body: SampleBody): string {
  const file = `open(${literal(UPLOAD)}, "rb").read()`;
  const part = (name: string, more = ""): string =>
    `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name.replace(/["\r\n]/g, encodeURIComponent)}"${more}\r\n\r\n`;
  switch (body.kind) {
    case "json":
      return `json.dumps(${literal(body.value ?? {})}).encode()`;
    case "text":
      return `${literal(body.text)}.encode()`;
    case "file":
      return file;
    case "form":
      return `urllib.parse.urlencode(${block(
        "[",
        body.pairs.map((pair) => `(${pair.map(literal).join(", ")}),`),
        "]",
      )}).encode()`;
    case "multipart": {
      const parts = [
        ...body.pairs.map(([name, value]) => `${literal(part(name) + value)}.encode(),`),
        ...body.files.map((name) => `${literal(part(name, `; filename="${UPLOAD}"`))}.encode() + ${file},`),
        `b"--${BOUNDARY}--\\r\\n",`,
      ];
      return `b"\\r\\n".join(${block("[", parts, "]")})`;
    }
  }
}

/** JSON's strings and numbers are Python's too. */
function literal(value: unknown): string {
  if (Array.isArray(value))
    return block(
      "[",
      value.map((item) => `${literal(item)},`),
      "]",
    );
  if (isObject(value))
    return block(
      "{",
      Object.entries(value).map(([name, inner]) => `${literal(name)}: ${literal(inner)},`),
      "}",
    );
  const json = jsonOf(value) ?? "null";
  return { true: "True", false: "False", null: "None" }[json] ?? json;
}

function block(opening: string, lines: readonly string[], closing: string): string {
  return lines.length === 0
    ? opening + closing
    : `${opening}\n    ${lines.join("\n").replaceAll("\n", "\n    ")}\n${closing}`;
}
