import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { buildSite, lockstep } from "../../support/cli.ts";
import { makeFolder } from "../../support/folders.ts";
import { caller, startServer } from "../../support/server.ts";
import { PARCEL } from "../../support/server-site.ts";

const STEERING = "\u001b]0;zqx\u0007 \u009b2J \u202ezqx\nzqx";
let site;
let log;

beforeAll(async () => {
  site = await buildSite(PARCEL);
  const server = await startServer(site.dist, ["--log-queries"]);
  const asked = ["SAML login", "saml  login", "how do I use a login with SAML?", "saml logins okta"];
  for (const query of [...asked, "draft kubernetes helm", "hold a draft", "hold a draft", STEERING])
    await server.callTool("search_public_docs", { query });
  await caller(`${server.endpoint}/connector`).callTool("search", { query: "draft kubernetes helm" });
  await server.callTool("search_glossary", { query: "zebra" });
  await server.stop();
  log = server.output.stdout;
});

const gaps = (files, ...args) =>
  lockstep(["gaps", ...Object.keys(files), "--site", site.dist, ...args], { cwd: makeFolder(files) });

test("like queries that found nothing or little are one gap, the most frequent first", async () => {
  expect(JSON.parse((await gaps({ log }, "--json", "--min-count", "2")).stdout)).toMatchObject({
    searches: 9,
    gaps: [
      { query: "SAML login", count: 4, found: "nothing", variants: [expect.any(String), expect.any(String)] },
      { query: "draft kubernetes helm", count: 2, found: "little", nearest: { id: expect.any(String) } },
    ],
  });
});

test("logs may be several, compressed, prefixed, and mixed with other lines", async () => {
  const prefixed = `\ufeff${log.replace(/^/gm, "docs-1 | ").replaceAll("\n", "\r\n")}{"tool": cut short`;
  const { stdout } = await gaps({ "a.log.gz": gzipSync(log), "b.log": prefixed });
  expect(stdout).toMatch(/^ +8 {2}"SAML login"\n +found nothing\n/);
});

test.each([[[]], [["--json"]]])("a stranger's query cannot steer the terminal: %j", async (args) => {
  const { stdout } = await gaps({ log }, ...args);
  expect(stdout).toContain("zqx");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("eval takes the gaps, and fails them until a page is named", async () => {
  const out = join(makeFolder(), "gaps.jsonl");
  await gaps({ log }, "--out", out, "--limit", "2");
  expect(readFileSync(out, "utf8").trim().split("\n")).toHaveLength(2);
  const { code, stdout } = await lockstep(["eval", out, "--site", site.dist]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/gap +2 +0\.000/)]);
});

test("a log without queries, and one that cannot be read, get their remedy", async () => {
  expect(await gaps({ log: log.replace(/,"query":"[^"]*"/g, "") })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--log-queries"),
  });
  for (const result of [await gaps({ "a.gz": "not gzip" }), await gaps({}, "absent.log")])
    expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(/^Cannot read the log/) });
});
