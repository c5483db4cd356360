import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { buildSite } from "../../support/cli.ts";
import { send, startServer } from "../../support/server.ts";
import { manifestOf, PARCEL, sha256 } from "../../support/server-site.ts";

const VIDEO = Buffer.alloc(17 << 20, "0123456789abcdefg");

let site;
let server;

beforeAll(async () => {
  site = await buildSite({
    ...PARCEL,
    "site.yaml": "url: https://docs.example.test/help/\nredirects:\n  /gone: /guides/hold#release\n",
    "public/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "public/demo/index.html": "<!doctype html><title>Demo</title>",
    "public/100% Guide.pdf": "%PDF-1.4",
    "public/favicon.ico": "icon",
    "public/empty.txt": "",
    "public/film.mp4": VIDEO,
  });
  writeFileSync(join(site.dist, "stray.txt"), "not in the manifest");
  server = await startServer(site.dist);
});
afterAll(() => server?.stop());

const get = (path, headers = {}, method = "GET") => send(server.origin, { path, headers, method });

test.each([
  ["", "index.html", "text/html; charset=utf-8"],
  ["guides/hold/?from=mail", "guides/hold/index.html", "text/html; charset=utf-8"],
  ["guides/hold/index.html", "guides/hold/index.html", "text/html; charset=utf-8"],
  ["guides/caf%C3%A9/", "guides/café/index.html", "text/html; charset=utf-8"],
  ["mcp/", "mcp/index.html", "text/html; charset=utf-8"],
  ["guides/hold.md", "guides/hold.md", "text/markdown; charset=utf-8"],
  ["llms.txt", "llms.txt", "text/plain; charset=utf-8"],
  ["empty.txt", "empty.txt", "text/plain; charset=utf-8"],
  ["_data/manifest.json", "_data/manifest.json", "application/json"],
  ["logo.svg", "logo.svg", "image/svg+xml"],
  ["favicon.ico", "favicon.ico", "image/x-icon"],
  ["100%25%20Guide.pdf", "100% Guide.pdf", "application/pdf"],
])("/help/%s is the file %s", async (path, file, type) => {
  const { status, text, headers } = await get(`/help/${path}`);
  expect([status, text]).toEqual([200, site.read(file)]);
  expect(headers).toMatchObject({
    "content-type": type,
    "cache-control": "no-cache",
    "x-content-type-options": "nosniff",
    "lockstep-build": manifestOf(site.dist).build,
  });
});

test.each([
  ["/", 302, "/help/"],
  ["/help", 301, "/help/"],
  ["/help/guides/hold?a=$&b", 301, "/help/guides/hold/?a=$&b"],
  ["/help/guides/hold.html", 301, "/help/guides/hold/"],
  ["/help/Guides/Hold/", 301, "/help/guides/hold/"],
  ["/help/guides/cafe%CC%81/", 301, "/help/guides/caf%C3%A9/"],
  ["/help/index", 301, "/help/"],
  ["/help/old/hold", 301, "/help/guides/hold/"],
  ["/help/old/hold/", 301, "/help/guides/hold/"],
  ["/help/old/hold.html", 301, "/help/guides/hold/"],
  ["/help/old/hold/index.html", 301, "/help/guides/hold/"],
  ["/help/gone/?a=1", 301, "/help/guides/hold/?a=1#release"],
])("%s redirects with %i to %s", async (path, status, location) => {
  const reply = await get(path);
  expect([reply.status, reply.headers.location]).toEqual([status, location]);
});

test.each([
  "/help/nothing/",
  "/help/stray.txt",
  "/guides/hold/",
  "/help/%E0%A4%A",
  "/help/_data/",
  "/help/__proto__",
  "//help/",
])("%s is a real 404, with the site's page for it", async (path) => {
  const { status, text, headers } = await get(path, { "if-none-match": "*" });
  expect([status, text, headers.etag]).toEqual([404, site.read("404.html"), undefined]);
});

test("hashed assets and search files are immutable", async () => {
  const hashed = [
    ...Object.keys(manifestOf(site.dist).files).filter((path) => path.startsWith("_assets/")),
    site.json("_data/search.json").pages,
  ];
  expect(hashed.length).toBeGreaterThan(1);
  for (const path of hashed)
    expect((await get(`/help/${path}`)).headers["cache-control"]).toContain("immutable");
  expect((await get("/help/_data/search.json")).headers["cache-control"]).toBe("no-cache");
});

test.each([{}, { "accept-encoding": "gzip" }])(
  "an ETag gives 304, and HEAD the headers of GET: %j",
  async (headers) => {
    const full = await get("/help/guides/hold/", headers);
    const head = await get("/help/guides/hold/", headers, "HEAD");
    expect({ ...head.headers, date: "" }).toEqual({ ...full.headers, date: "" });
    const unchanged = await get("/help/guides/hold/", {
      ...headers,
      "if-none-match": `"other", ${full.headers.etag}`,
    });
    expect([unchanged.status, unchanged.headers.etag, unchanged.headers.vary]).toEqual([
      304,
      full.headers.etag,
      full.headers.vary,
    ]);
    expect((await get("/help/", { ...headers, "if-none-match": full.headers.etag })).status).toBe(200);
  },
);

test.each([
  ["gzip, deflate, br", "br", brotliDecompressSync],
  ["GZIP", "gzip", gunzipSync],
  ["br;q=0, *", "gzip", gunzipSync],
  ["gzip;q=0", undefined, (bytes) => bytes],
])("Accept-Encoding: %s gets %s", async (accepted, coding, decode) => {
  const { headers, bytes } = await get("/help/guides/hold/", { "accept-encoding": accepted });
  expect([headers["content-encoding"], headers.vary]).toEqual([coding, "Accept, Accept-Encoding"]);
  expect(decode(bytes).toString()).toBe(site.read("guides/hold/index.html"));
});

test.each([
  ["text/markdown", "guides/hold.md"],
  ["text/markdown, text/html, */*", "guides/hold.md"],
  ["text/html;q=0.5, Text/Markdown; charset=utf-8", "guides/hold.md"],
  ["text/html, text/markdown;q=0.9", "guides/hold/index.html"],
  ["text/markdown;q=0", "guides/hold/index.html"],
  ["text/markdown;q=0.1, */*", "guides/hold/index.html"],
  ["*/*", "guides/hold/index.html"],
])("Accept: %s gets %s", async (accept, file) => {
  const { text, headers } = await get("/help/guides/hold/", { accept });
  expect(text).toBe(site.read(file));
  expect(headers.vary).toMatch(/^Accept,/);
  expect(headers.etag).toBe(`"${sha256(site.read(file)).slice(0, 32)}"`);
});

test.each([
  ["guides/hold/", false],
  ["guides/", false],
  ["nothing/", false],
  ["logo.svg", true],
  ["demo/", true],
])("only the site's own scripts run in %s, and sandboxed is %s", async (path, sandboxed) => {
  const policy = (await get(`/help/${path}`)).headers["content-security-policy"];
  expect(policy).toContain("script-src 'self';");
  expect(policy.includes("sandbox")).toBe(sandboxed);
  expect(policy).not.toContain("allow-same-origin");
});

test.each([
  ["bytes=0-1", 206, 0, 2],
  ["bytes=300000-900000", 206, 300_000, 900_001],
  ["bytes=-5", 206, VIDEO.length - 5, VIDEO.length],
  [`bytes=${VIDEO.length - 3}-99999999999`, 206, VIDEO.length - 3, VIDEO.length],
  [`bytes=${VIDEO.length}-`, 416, 0, 0],
  ["bytes=0-1,5-6", 200, 0, VIDEO.length],
])("a large file answers Range: %s with %i", async (range, status, start, end) => {
  const reply = await get("/help/film.mp4", { range });
  expect([reply.status, sha256(reply.bytes)]).toEqual([status, sha256(VIDEO.subarray(start, end))]);
});

test("a range of an earlier version gets the whole file", async () => {
  expect((await get("/help/favicon.ico", { range: "bytes=1-2" })).text).toBe("co");
  expect((await get("/help/favicon.ico", { range: "bytes=1-2", "if-range": '"old"' })).text).toBe("icon");
});

test.each(["/healthz", "/help/healthz"])("%s names the build, whatever the host", async (path) => {
  const { json } = await get(path, { host: "10.0.0.7" });
  expect(json).toEqual({ status: "ok", build: manifestOf(site.dist).build });
});

test("a site with mcp: false has no endpoint and no discovery", async () => {
  const plain = await startServer(
    (await buildSite({ "index.md": "# Home\n", "site.yaml": "mcp: false\n" })).dist,
  );
  onTestFinished(() => plain.stop());
  expect((await plain.rpc("tools/list")).status).toBe(404);
  for (const path of ["mcp", "mcp/server-card", ".well-known/mcp.json", ".well-known/ai-catalog.json"]) {
    expect((await send(plain.url + path)).status).toBe(404);
  }
});

test("a base path with accents serves its pages and its endpoint", async () => {
  const { dist } = await buildSite({ "index.md": "# Home\n" }, [
    "--site-url",
    "https://example.test/aide été/",
  ]);
  const accented = await startServer(dist);
  onTestFinished(() => accented.stop());
  expect((await send(accented.url)).status).toBe(200);
  expect((await accented.rpc("tools/list")).status).toBe(200);
});
