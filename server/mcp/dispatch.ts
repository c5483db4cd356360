import { MODERN_REVISION, type Revision } from "../contract/revisions.ts";
import { type Log, logException, type RequestEntry } from "../log/log.ts";
import type { CallContext, ServerFeatures } from "../tools/server-features.ts";
import type { Call, Result } from "./call.ts";
import { chooseRevision, type Transport } from "./choose-revision.ts";
import { complete } from "./complete.ts";
import type { Grant, Refusal } from "./extension.ts";
import { discover, initialize, serverInfo } from "./introduce.ts";
import { getPrompt, listPrompts } from "./prompt-methods.ts";
import { isObject, type Message, readMessage } from "./read-message.ts";
import { listResources, listResourceTemplates, readResource } from "./resource-methods.ts";
import { CODES, errorJson, quote, type RequestId, RpcError } from "./rpc-error.ts";
import { callTool, listTools } from "./tool-methods.ts";

export interface Exchange extends Transport {
  readonly features: ServerFeatures;
  readonly context: CallContext;
  readonly strict: boolean;
  readonly log: Log;
  admit?(message: Message): Promise<Grant | Refusal | undefined>;
}

export interface Answer {
  readonly status: number;
  readonly headers?: Refusal["headers"];
  /** None for a notification; more than one only for a subscription. */
  readonly messages: readonly string[];
  /** Set by a successful `initialize`. */
  readonly agreed?: Revision;
  readonly summary: Pick<RequestEntry, "rpc" | "tool" | "error"> & {
    readonly asked?: Pick<RequestEntry, "query" | "docsVersion" | "language">;
  };
}

interface Method {
  run(call: Call): Result | Promise<Result>;
  readonly only?: "modern" | "legacy";
  readonly cacheable?: true;
}

const METHODS: ReadonlyMap<string, Method> = new Map<string, Method>([
  ["initialize", { run: initialize, only: "legacy" }],
  ["ping", { run: () => ({}), only: "legacy" }],
  ["server/discover", { run: discover, only: "modern", cacheable: true }],
  ["subscriptions/listen", { run: () => ({}), only: "modern" }],
  ["tools/list", { run: listTools, cacheable: true }],
  ["tools/call", { run: callTool }],
  ["resources/list", { run: listResources, cacheable: true }],
  ["resources/templates/list", { run: listResourceTemplates, cacheable: true }],
  ["resources/read", { run: readResource, cacheable: true }],
  ["prompts/list", { run: listPrompts, cacheable: true }],
  ["prompts/get", { run: getPrompt }],
  ["completion/complete", { run: complete }],
]);

/** Short, since this is how long a client may go on quoting a build that has been replaced. */
const TTL_MS = 60_000;

const MAX_LOGGED_NAME = 100;
const MAX_LOGGED_QUERY = 1000;

/** Answers the text of one message, whatever carried it. Never throws. */
export async function dispatch(text: string, exchange: Exchange): Promise<Answer> {
  const incoming = readMessage(text);
  if (incoming.kind === "invalid") return refuse(incoming.error, incoming.id);
  if (incoming.kind === "notification") {
    return { status: 202, messages: [], summary: { rpc: incoming.method.slice(0, MAX_LOGGED_NAME) } };
  }
  const { message } = incoming;
  try {
    return await answer(message, exchange);
  } catch (error) {
    if (error instanceof RpcError) return refuse(error, message.id, message);
    logException(exchange.log, error);
    return refuse(new RpcError(CODES.internal, "Internal error."), message.id, message);
  }
}

async function answer(message: Message, exchange: Exchange): Promise<Answer> {
  const { id, params } = message;
  const { context, strict } = exchange;
  const revision = chooseRevision(message, exchange, strict);
  const modern = revision === MODERN_REVISION;
  const method = findMethod(message.method, modern);

  const verdict = exchange.admit && (await exchange.admit(message));
  if (verdict && "status" in verdict) {
    const error = new RpcError(CODES.invalidRequest, verdict.message, { status: verdict.status });
    return { ...refuse(error, id, message), headers: verdict.headers };
  }
  const open = exchange.features.forBuild?.(context.corpus) ?? exchange.features;
  const features = verdict ? { ...open, tools: [...open.tools, ...verdict.tools] } : open;
  const result = await method.run({ params, revision, strict, features, context });

  const messages: string[] = [];
  if (modern) {
    const meta: Result = { "io.modelcontextprotocol/serverInfo": serverInfo(context.corpus) };
    if (message.method === "subscriptions/listen") {
      meta["io.modelcontextprotocol/subscriptionId"] = id;
      messages.push(acknowledgement(id));
    }
    if (method.cacheable) {
      result.ttlMs = TTL_MS;
      result.cacheScope = verdict && message.method === "tools/list" ? "private" : "public";
    }
    result.resultType = "complete";
    result._meta = meta;
  }
  messages.push(JSON.stringify({ jsonrpc: "2.0", id, result }));
  return {
    status: 200,
    messages,
    agreed: message.method === "initialize" ? revision : undefined,
    summary: summarise(message, result.isError ? "tool" : undefined),
  };
}

function findMethod(name: string, modern: boolean): Method {
  const method = METHODS.get(name);
  if (method && method.only !== (modern ? "legacy" : "modern")) return method;
  const reason = method
    ? ` It is not part of ${modern ? MODERN_REVISION : `revisions before ${MODERN_REVISION}`}.`
    : "";
  throw new RpcError(CODES.unknownMethod, `Method not found: ${quote(name)}.${reason}`, {
    status: modern ? 404 : 200,
  });
}

/** Nothing is ever announced, so a subscription is granted nothing and ends at once. */
function acknowledgement(id: RequestId): string {
  return JSON.stringify({
    jsonrpc: "2.0",
    method: "notifications/subscriptions/acknowledged",
    params: { notifications: {}, _meta: { "io.modelcontextprotocol/subscriptionId": id } },
  });
}

export function refuse(error: RpcError, id?: RequestId, message?: Message): Answer {
  const summary = message ? summarise(message, error.code) : { error: error.code };
  return { status: error.status, messages: [errorJson(error, id)], summary };
}

function summarise({ method, params }: Message, error: RequestEntry["error"]): Answer["summary"] {
  const clip = (value: unknown, length: number) =>
    typeof value === "string" ? value.slice(0, length) : undefined;
  const { query, docs_version, language } = isObject(params.arguments) ? params.arguments : {};
  return {
    rpc: clip(method, MAX_LOGGED_NAME),
    tool: method === "tools/call" ? clip(params.name, MAX_LOGGED_NAME) : undefined,
    error,
    asked: {
      query: clip(query, MAX_LOGGED_QUERY),
      docsVersion: clip(docs_version, MAX_LOGGED_NAME),
      language: clip(language, MAX_LOGGED_NAME),
    },
  };
}
