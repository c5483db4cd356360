import { jsonOf } from "../json.ts";
import { type Pair, type SampleBody, type SampleRequest, UPLOAD } from "./sample-request.ts";

/** A module, for Node or a browser. */
export function javascriptSample({ method, url, headers, basic, body }: SampleRequest): string {
  const headerLines = [
    ...(basic ? [`Authorization: "Basic " + btoa(${literal(basic)}),`] : []),
    ...headers.map(([name, value]) => `${key(name)}: ${literal(value)},`),
  ];
  const options = [
    ...(method === "GET" ? [] : [`method: ${literal(method)},`]),
    ...(headerLines.length > 0 ? [`headers: {\n${indented(headerLines)}\n},`] : []),
    ...(body ? [`body: ${bodyValue(body)},`] : []),
  ];
  const readsFile = body?.kind === "file" || (body?.kind === "multipart" && body.files.length > 0);
  return [
    ...(readsFile ? ['import { openAsBlob } from "node:fs";', ""] : []),
    ...(body?.kind === "multipart" ? formLines(body) : []),
    `const response = await fetch(${literal(url)}${options.length > 0 ? `, {\n${indented(options)}\n}` : ""});`,
    "console.log(await response.text());",
  ].join("\n");
}

function bodyValue(body: SampleBody): string {
  switch (body.kind) {
    case "json":
      // JavaScript would round such a number.
      return hasBigInteger(body.value)
        ? literal(jsonOf(body.value))
        : `JSON.stringify(${literal(body.value ?? {})})`;
    case "text":
      return literal(body.text);
    case "file":
      return `await openAsBlob(${literal(UPLOAD)})`;
    case "form":
      return `new URLSearchParams([\n${indented(body.pairs.map((pair: Pair) => `[${pair.map(literal).join(", ")}],`))}\n])`;
    case "multipart":
      return "form";
  }
}

function hasBigInteger(value: unknown): boolean {
  return (
    typeof value === "bigint" || (typeof value === "object" && Object.values(value ?? {}).some(hasBigInteger))
  );
}

function formLines({ pairs, files }: Extract<SampleBody, { kind: "multipart" }>): string[] {
  return [
    "const form = new FormData();",
    ...pairs.map((pair) => `form.append(${pair.map(literal).join(", ")});`),
    ...files.map(
      (name) => `form.append(${literal(name)}, await openAsBlob(${literal(UPLOAD)}), ${literal(UPLOAD)});`,
    ),
    "",
  ];
}

/** In a literal, the key `__proto__` would set the prototype. */
function literal(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/^( *)"__proto__":/gm, '$1["__proto__"]:');
}

function key(name: string): string {
  return /^[A-Za-z]\w*$/.test(name) ? name : literal(name);
}

function indented(lines: readonly string[]): string {
  return `  ${lines.join("\n").replaceAll("\n", "\n  ")}`;
}
