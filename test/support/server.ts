import { spawn } from "node:child_process";
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as SdkClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as SdkTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CLI } from "./cli.ts";

export const MODERN = "2026-07-28";

/**
 * Runs `lockstep serve` on a free port, with no rate limit unless `args` sets one. The caller must `stop()` it.
 * `url` is the home page, with its slash, and `endpoint` the MCP endpoint.
 */
export async function startServer(dist, args = [], { env = {}, program = [CLI, "serve"], cwd } = {}) {
  const child = spawn(process.execPath, [...program, dist, ...args], {
    cwd,
    env: { ...process.env, LOCKSTEP_PORT: "0", LOCKSTEP_RATE_LIMIT: "0", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const closed = once(child, "close").then(([code, signal]) => code ?? signal);
  const url = await new Promise((resolve, reject) => {
    child.stdout.once("data", (text) => resolve(/http:\S+/.exec(text)[0]));
    closed.then((code) => reject(new Error(`The server exited with ${code}:\n${output.stderr}`)));
  });
  const endpoint = `${url}mcp`;
  return {
    url,
    origin: new URL(url).origin,
    endpoint,
    output,
    pid: child.pid,
    ...caller(endpoint),
    /** Resolves to the exit code. */
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return closed;
    },
  };
}

/** `rpc` gives `{ status, headers, text, json }`, and `callTool` the result of the call. */
export function caller(endpoint) {
  const rpc = (method, params = {}, { revision = MODERN, headers = {} } = {}) => {
    const request = rpcRequest(method, params, revision);
    return send(endpoint, { ...request, headers: { ...request.headers, ...headers } });
  };
  const callTool = async (name, input = {}) => {
    const { json, text } = await rpc("tools/call", { name, arguments: input });
    if (!json?.result) throw new Error(`${name} gave no result: ${text}`);
    return json.result;
  };
  return { rpc, callTool };
}

/** A well-formed request, as options for `send` or `fetch`. */
export function rpcRequest(method, params = {}, revision = MODERN) {
  const headers = { "content-type": "application/json", "mcp-protocol-version": revision };
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": revision,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  if (revision === MODERN) {
    headers["mcp-method"] = method;
    const name = params.name ?? params.uri;
    if (typeof name === "string") {
      headers["mcp-name"] = /^[!-~]+$/.test(name)
        ? name
        : `=?base64?${Buffer.from(name).toString("base64")}?=`;
    }
  }
  const body = { jsonrpc: "2.0", id: 1, method, params: revision === MODERN ? { _meta, ...params } : params };
  return { method: "POST", headers, body: JSON.stringify(body) };
}

/** Unlike `fetch`, sends only the headers given (`undefined` drops one) and `path` as it is, and follows nothing. */
export function send(url, { body, headers = {}, ...options } = {}) {
  const given = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined));
  return new Promise((resolve, reject) => {
    const request = httpRequest(url, { ...options, headers: given }, (response) => {
      response.toArray().then((chunks) => {
        const bytes = Buffer.concat(chunks);
        const text = bytes.toString();
        const isJson =
          text && /json/.test(response.headers["content-type"]) && !response.headers["content-encoding"];
        const json = isJson && response.statusCode !== 206 ? JSON.parse(text) : undefined;
        resolve({ status: response.statusCode, headers: response.headers, bytes, text, json });
      }, reject);
    });
    request.on("error", reject).end(body);
  });
}

const INFO = { name: "lockstep-tests", version: "1.0.0" };

async function connected(client, transport) {
  await client.connect(transport);
  return client;
}

/** The official clients, by name. Each is `(endpoint, transportOptions?) => client`; the caller must `close()` it. */
export const CLIENTS = {
  "sdk 1.x": (endpoint, options) =>
    connected(new SdkClient(INFO), new SdkTransport(new URL(endpoint), options)),
  "client 2.x on 2025-11-25": (endpoint, options) =>
    connected(new Client(INFO), new StreamableHTTPClientTransport(new URL(endpoint), options)),
  "client 2.x on 2026-07-28": (endpoint, options) =>
    connected(
      new Client(INFO, { versionNegotiation: { mode: { pin: MODERN } } }),
      new StreamableHTTPClientTransport(new URL(endpoint), options),
    ),
};
