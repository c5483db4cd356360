import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { clientOf, localLimiter } from "../../../server/http/rate-limit.ts";
import { buildSite } from "../../support/cli.ts";
import { send, startServer } from "../../support/server.ts";

let dist;

beforeAll(async () => {
  ({ dist } = await buildSite({ "index.md": "# Home\n" }));
});

async function started(args) {
  const server = await startServer(dist, args, { env: { LOCKSTEP_RATE_LIMIT: "" } });
  onTestFinished(() => server.stop());
  return server;
}

async function statusesFrom(server, forwarded) {
  const statuses = [];
  for (const address of forwarded) {
    statuses.push((await server.rpc("prompts/list", {}, { headers: { "x-forwarded-for": address } })).status);
  }
  return statuses;
}

test("the 121st call of a minute is refused, whatever it claims to be forwarded for; pages are not counted", async () => {
  const server = await started([]);
  const forged = Array.from({ length: 120 }, (_, n) => `192.0.2.${n}`);
  expect(new Set(await statusesFrom(server, forged))).toEqual(new Set([200]));
  const { status, headers, json } = await server.rpc("prompts/list");
  expect([status, json.error.code, headers["ratelimit-remaining"]]).toEqual([429, -32600, "0"]);
  expect(json.error.message).toContain("120 calls a minute");
  expect(headers["retry-after"]).toMatch(/^(?:[1-5]?\d|60)$/);
  expect((await send(server.url)).status).toBe(200);
  expect((await send(server.endpoint)).status).toBe(405);
});

test("behind a trusted proxy, the client is the last address that no trusted proxy has", async () => {
  const server = await started(["--rate-limit", "1", "--trust-proxy", "loopback, 10.0.0.0/8"]);
  expect(
    await statusesFrom(server, [
      "192.0.2.1",
      "192.0.2.2",
      "198.51.100.9, 192.0.2.1",
      "192.0.2.2, 10.1.1.1",
      "2001:db8::1",
      "2001:db8::2",
    ]),
  ).toEqual([200, 200, 429, 429, 200, 429]);
});

test("a proxy that is not the one named is not believed", async () => {
  const server = await started(["--rate-limit", "1", "--trust-proxy", "10.0.0.1"]);
  expect(await statusesFrom(server, ["192.0.2.1", "192.0.2.2"])).toEqual([200, 429]);
});

test.each([
  ["192.0.2.1", "::ffff:192.0.2.1", true],
  ["192.0.2.1", "192.0.2.1:4711", true],
  ["2001:db8:0:1::1", "2001:0DB8:0000:0001:ffff:0:0:2", true],
  ["2001:db8:0:1::1", "[2001:db8:0:1::2]:443", true],
  ["2001:db8::1:0:0:0:1", "2001:db8:0:1::", true],
  ["fe80::1%eth0", "fe80::2", true],
  ["2001:db8:0:1::1", "2001:db8:0:2::1", false],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
])("that %s and %s are one client is %s", (a, b, same) => {
  expect(clientOf(a) === clientOf(b)).toBe(same);
});

test("a count ends after its minute", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const limiter = localLimiter(2);
  limiter.count("a");
  vi.advanceTimersByTime(59_000);
  expect(limiter.count("a")).toEqual({ calls: 2, msLeft: 1000 });
  vi.advanceTimersByTime(1000);
  expect(limiter.count("a")).toEqual({ calls: 1, msLeft: 60_000 });
});

test("a flood of addresses pushes out the oldest counts, not the newest", () => {
  const limiter = localLimiter(2);
  for (let n = 0; n <= 100_000; n++) limiter.count(String(n));
  expect([limiter.count("0").calls, limiter.count("99999").calls]).toEqual([1, 2]);
});
