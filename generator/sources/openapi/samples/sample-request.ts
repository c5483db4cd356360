import { exampleOf, writtenExample } from "../example-of.ts";
import { isObject, type JsonObject, jsonOf, objectOf, textOf } from "../json.ts";
import type { Description } from "../open-description.ts";
import type { Parameter, ReadOperation } from "../read-operations.ts";
import { credentialsOf } from "../security.ts";
import type { ShapeOf } from "../shapes.ts";

/** Stands in for a host that the description does not name. */
const SOME_HOST = "https://api.example.com";
export const UPLOAD = "upload.bin";

export type Pair = readonly [name: string, value: string];

export type SampleBody =
  | { readonly kind: "json"; readonly value: unknown }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "file" }
  | { readonly kind: "form"; readonly pairs: readonly Pair[] }
  | { readonly kind: "multipart"; readonly pairs: readonly Pair[]; readonly files: readonly string[] };

/** One request, which each sample sends in its own language. */
export interface SampleRequest {
  readonly method: string;
  /** Encoded, with its query. */
  readonly url: string;
  /** In ASCII. A multipart body's type is not among them. */
  readonly headers: readonly Pair[];
  /** `USER:PASSWORD`, for HTTP's basic scheme. */
  readonly basic?: string;
  readonly body?: SampleBody;
}

export function isJson(mediaType: string): boolean {
  return /[/+]json\b|^\*\/\*$/i.test(mediaType);
}

/** It has the parameters that are required, and those with an example of their own. */
export function sampleRequest(
  operation: ReadOperation,
  description: Description,
  shapeOf: ShapeOf,
): SampleRequest {
  const valued = operation.parameters.flatMap((parameter) => {
    const { object } = parameter;
    const [media] = Object.values(objectOf(object.content)).map(objectOf);
    const written = writtenExample(object, description) ?? (media && writtenExample(media, description));
    const isNeeded = parameter.in === "path" || object.required === true;
    if (!isNeeded && (written === undefined || object.deprecated === true)) return [];
    const made =
      written ?? exampleOf(object.schema ?? media?.schema ?? { type: "string" }, "request", shapeOf);
    // Its name says more than the word "string".
    const value = made === "string" || (made === "" && parameter.in === "path") ? parameter.name : made;
    return [{ ...parameter, value: media ? jsonOf(value) : value }];
  });
  const pairsIn = (place: Parameter["in"]): Pair[] =>
    valued
      .filter((each) => each.in === place)
      .flatMap(({ name, value, object }) =>
        place === "query" ? formPairs(name, value, object) : [[name, joined(value)] as const],
      );

  const credentials = credentialsOf(operation.security, description);
  const inPath = new Map(pairsIn("path"));
  const [template = "", fixedQuery] = operation.path.replace(/#.*/s, "").split("?");
  const path = template
    .split(/(\{[^{}]+\})/)
    .map((part, index) => (index % 2 ? encode(inPath.get(part.slice(1, -1)) ?? "") : encodePath(part)))
    .join("");
  const query = [
    ...(fixedQuery ? [encodePath(fixedQuery)] : []),
    ...[...pairsIn("query"), ...credentials.query].map((pair) => pair.map(encode).join("=")),
  ];
  const cookies = [...pairsIn("cookie"), ...credentials.cookie]
    .map(([name, value]) => `${name}=${encode(value)}`)
    .join("; ");

  // Neither fetch nor most servers allow a body with these two.
  const [mediaType, body] = /^(?:GET|HEAD)$/.test(operation.method)
    ? []
    : sampleBody(operation.requestBody, description, shapeOf);
  const headers: Pair[] = [
    ...credentials.header,
    ...pairsIn("header").filter(([name]) => !/^(?:content-type|content-length|host)$/i.test(name)),
    ...(cookies ? [["Cookie", cookies] as const] : []),
    ...(mediaType && body?.kind !== "multipart" ? [["Content-Type", mediaType] as const] : []),
  ];
  return {
    method: operation.method,
    url: `${serverUrl(operation.servers[0])}${path.startsWith("/") ? "" : "/"}${path}${query.length > 0 ? `?${query.join("&")}` : ""}`,
    headers: [
      ...new Map(
        headers.map(([name, value]): [string, Pair] => [
          name.toLowerCase(),
          [name.replace(/[^\w!#$%&'*+.^`|~-]/g, "-"), value.trim().replace(/[^ -~]/gu, encode)],
        ]),
      ).values(),
    ],
    basic: credentials.basic,
    body,
  };
}

/** With each variable's default. */
export function filledUrl(server: JsonObject | undefined): string {
  const variables = objectOf(server?.variables);
  return (textOf(server?.url) ?? "")
    .replace(/\{([^{}]+)\}/g, (_, name) => textOf(objectOf(variables[name]).default) ?? name)
    .replace(/\/+$/, "");
}

function serverUrl(server: JsonObject | undefined): string {
  const url = filledUrl(server);
  const whole = /^[\w-]+(?:\.[\w-]+)+(?:[:/]|$)/.test(url) ? `https://${url}` : url;
  const parsed = URL.parse(whole, SOME_HOST);
  return parsed?.protocol.startsWith("http")
    ? parsed.origin + encodePath(parsed.pathname).replace(/\/$/, "")
    : SOME_HOST;
}

function sampleBody(
  { content }: JsonObject,
  description: Description,
  shapeOf: ShapeOf,
): [mediaType?: string, body?: SampleBody] {
  const offered = Object.entries(objectOf(content));
  const [written, media] = offered.find(([type]) => isJson(type)) ?? offered[0] ?? [];
  if (written === undefined) return [];
  const { schema, encoding } = objectOf(media);
  const isFile = (inner: unknown): boolean => {
    const { keywords, items } = shapeOf(inner);
    const { format, contentMediaType } = items ? shapeOf(items).keywords : keywords;
    return format === "binary" || contentMediaType !== undefined;
  };
  const example = writtenExample(objectOf(media), description);
  const value = example ?? exampleOf(schema, "request", shapeOf);
  const type = written.includes("*")
    ? isFile(schema) || !isJson(written)
      ? "application/octet-stream"
      : "application/json"
    : written;
  const fields = Object.entries(objectOf(value));

  if (example === undefined && isFile(schema)) return [type, { kind: "file" }];
  if (isJson(type)) return [type, { kind: "json", value: parsedIfJson(value, shapeOf(schema).types) }];
  if (/x-www-form-urlencoded/i.test(type) && isObject(value))
    return [
      type,
      {
        kind: "form",
        pairs: fields.flatMap(([name, inner]) =>
          formPairs(name, inner, {
            style: isObject(inner) ? "deepObject" : "form",
            ...objectOf(objectOf(encoding)[name]),
          }),
        ),
      },
    ];
  if (/^multipart\//i.test(type) && fields.length > 0) {
    const files = fields.map(([name]) => name).filter((name) => isFile(shapeOf(schema).properties.get(name)));
    const pairs = fields
      .filter(([name]) => !files.includes(name))
      .flatMap(([name, inner]) => [inner].flat().map((item): Pair => [name, plain(item)]));
    return [type, { kind: "multipart", pairs, files }];
  }
  return [type, typeof value === "string" ? { kind: "text", text: value } : { kind: "file" }];
}

/** The example of an object is often given as its JSON. */
export function parsedIfJson(value: unknown, types: readonly string[]): unknown {
  try {
    return typeof value === "string" && !types.includes("string") ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** https://spec.openapis.org/oas/v3.1.1.html#style-examples */
function formPairs(
  name: string,
  value: unknown,
  { style = "form", explode = style === "form" }: JsonObject,
): Pair[] {
  if (style === "deepObject" && typeof value === "object" && value !== null)
    return Object.entries(value).flatMap(([key, inner]) => formPairs(`${name}[${key}]`, inner, { style }));
  if (explode && Array.isArray(value)) return value.map((item) => [name, plain(item)]);
  if (explode && isObject(value)) return Object.entries(value).map(([key, inner]) => [key, plain(inner)]);
  return [[name, joined(value, style === "spaceDelimited" ? " " : style === "pipeDelimited" ? "|" : ",")]];
}

function joined(value: unknown, mark = ","): string {
  return (isObject(value) ? Object.entries(value).flat() : [value].flat()).map(plain).join(mark);
}

function plain(value: unknown): string {
  return typeof value === "string" ? value.toWellFormed().replaceAll("\0", "") : (jsonOf(value) ?? "");
}

export function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replaceAll("'", "%27");
}

/** Brackets and braces are among the encoded, since curl would read them as ranges. */
function encodePath(path: string): string {
  return path.replace(/[^\w/%.~:@!$&()*+,;=-]/gu, encode);
}
