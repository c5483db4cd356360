import { jsonOf } from "../json.ts";
import { encode, type SampleBody, type SampleRequest, UPLOAD } from "./sample-request.ts";

export function curlSample({ method, url, headers, basic, body }: SampleRequest): string {
  const verb = method === "GET" ? "" : method === "HEAD" ? "--head " : `-X ${method} `;
  return [
    `curl ${verb}${quoted(url)}`,
    ...(basic ? [`-u ${quoted(basic)}`] : []),
    // A header with nothing after its colon would be left out.
    ...headers.map(([name, value]) => `-H ${quoted(value ? `${name}: ${value}` : `${name};`)}`),
    ...(body ? bodyOptions(body) : []),
  ].join(" \\\n  ");
}

/** Each of these options takes its value as it is, where `-d` and `-F` would read a file for one that begins with `@`. */
function bodyOptions(body: SampleBody): string[] {
  switch (body.kind) {
    case "json":
      return [`-d ${quoted((jsonOf(body.value ?? {}, 2) ?? "").replaceAll("\n", "\n  "))}`];
    case "text":
      return [`--data-raw ${quoted(body.text)}`];
    case "file":
      return [`--data-binary @${UPLOAD}`];
    case "form":
      return body.pairs.map(
        ([name, value]) =>
          `--data-urlencode ${quoted(`${encode(name).replace(/%5[BD]/g, decodeURIComponent)}=${value}`)}`,
      );
    case "multipart":
      return [
        ...body.pairs.map(([name, value]) => `--form-string ${quoted(`${name}=${value}`)}`),
        ...body.files.map((name) => `-F ${quoted(`${name}=@${UPLOAD}`)}`),
      ];
  }
}

/** Within single quotes a POSIX shell reads nothing but the next one. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
