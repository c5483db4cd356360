import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

export const CLI = resolve(".build/cli.js");
export const PEERS = resolve("test/bench/peers");

export const corpus = (name, file = "docs") => join(process.env.LOCKSTEP_SHARED, "corpora", name, file);

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

/** Runs the contenders in turn, round after round, so that a machine's moods fall on all alike. Gives medians. */
export async function inTurn(rounds, contenders) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) samples[name].push(await run(round));
  }
  const medians = (runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
  return Object.fromEntries(Object.entries(samples).map(([name, runs]) => [name, medians(runs)]));
}

/** A command's wall time, and its peak resident memory as GNU time reports it. */
export async function timed(command, options = {}) {
  const started = performance.now();
  const { stderr } = await promisify(execFile)("time", ["-f", "%M", ...command], {
    maxBuffer: 1 << 28,
    ...options,
  });
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024,
  };
}

/** Starts a Node server that prints its address, runs `use` on it, and stops it. */
export async function withServer(args, use) {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(child, "close");
  try {
    const url = await new Promise((found, fail) => {
      child.stdout.once("data", (text) => found(/http:\S+/.exec(text)[0]));
      closed.then(([code]) => fail(new Error(`${args.join(" ")} exited with ${code}.`)));
    });
    child.stdout.resume();
    const peakMegabytes = () =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1024;
    return await use({ url, endpoint: `${url}mcp`, peakMegabytes });
  } finally {
    child.kill("SIGKILL");
    await closed;
  }
}

/** The request log stays on, as it is by default. */
export const serveCommand = (dist) => [CLI, "serve", dist, "--port", "0", "--rate-limit", "0"];

export function toolCall(name, input) {
  const revision = "2026-07-28";
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": revision,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  return {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": revision,
      "mcp-method": "tools/call",
      "mcp-name": name,
    },
    body: JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name, arguments: input, _meta },
    }),
  };
}

/** The text of the reply, which must be a result and not a failure: errors are quick. */
export async function answer(endpoint, request) {
  const text = await (await fetch(endpoint, request)).text();
  const { result } = JSON.parse(text);
  if (!result?.structuredContent || result.isError)
    throw new Error(`${request.body} got ${text.slice(0, 300)}`);
  return text;
}

export function megabytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, path)));
  return sizes.reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0) / 2 ** 20;
}

export const readData = (dist, name) => JSON.parse(readFileSync(join(dist, "_data", name), "utf8"));

export const linesOf = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
