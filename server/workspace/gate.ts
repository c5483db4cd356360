import { type Log, logProblems } from "../log/log.ts";
import type { Extension, Grant, Refusal } from "../mcp/extension.ts";
import { answerCall, offered, UNAVAILABLE } from "./answer-call.ts";
import { beginBound, boundKey, type Call, callTool, type Rules } from "./call-tool.ts";
import { checkIsolation } from "./check-isolation.ts";
import { type Database, openDatabase, type Query, withSession } from "./database.ts";
import { registerTools } from "./register-tools.ts";
import { sha256, withoutKeys } from "./secrets.ts";
import { describeError, SetupError } from "./setup-error.ts";
import type { WorkspaceTool } from "./workspace-tool.ts";

export interface GateOptions {
  readonly tools: readonly WorkspaceTool[];
  /** As a plain role that owns no table. `DATABASE_URL` by default. */
  readonly database?: string | Database;
  /** The calls that a workspace may make in a calendar month (UTC). Unlimited by default. */
  readonly allowance?: number | ((workspace: string) => number | Promise<number>);
  /** Tables that tools may reach without row-level security, as `schema.table`. */
  readonly sharedTables?: readonly string[];
  /** The longest that a tool, or one statement, may run: 30 seconds by default. */
  readonly timeoutMs?: number;
  /** Is given failures, never a key. By default they go to the console. */
  readonly log?: Log;
}

/** Pass it to `createHandler` as `extension`. */
export interface WorkspaceGate extends Extension {
  close(): Promise<void>;
}

const AUTHENTICATION =
  "none for the public documentation tools; a Bearer integration key (a private scheme, not OAuth) for workspace tools";

/** PostgreSQL cancels a slow statement itself. Silence for this much longer means that the server is gone. */
const GRACE_MS = 5000;

/** Rejects if the tools or the database are set up unsafely. A database that is only down is checked when it is back. */
export async function createWorkspaceGate(options: GateOptions): Promise<WorkspaceGate> {
  const { sharedTables = [], log = logProblems } = options;
  const tools = registerTools(options.tools);
  const rules = rulesOf(options);
  const database = await openDatabase(options.database, rules.timeoutMs + GRACE_MS);
  const logOutage = (error: unknown): undefined => {
    log({ level: "error", message: `Workspace tools are unavailable: ${describeError(error)}` });
  };

  let isChecked = false;
  const inSession = <Result>(work: (query: Query) => Promise<Result>): Promise<Result> =>
    withSession(database, async (query) => {
      if (!isChecked) await checkIsolation(query, sharedTables);
      isChecked = true;
      return work(query);
    });

  await inSession(async () => {}).catch(async (error: unknown) => {
    if (!isMisconfiguration(error)) return logOutage(error);
    await database.close();
    throw error;
  });

  /** A client lists before it calls, so a bad key or a lost database must not cost it the public tools. */
  async function list(credential: string): Promise<Grant> {
    const key = await inSession(async (query) => {
      await beginBound(query, credential, rules.timeoutMs, "read only");
      const found = await boundKey(query);
      await query("commit");
      return found;
    }).catch(logOutage);
    const scopes = key && !key.isRevoked ? key.scopes : [];
    return {
      tools: [...tools.values()]
        .filter(({ tool }) => scopes.includes(tool.scope))
        .map((tool) => offered(tool)),
    };
  }

  async function call(request: Call): Promise<Grant | Refusal> {
    const { registered, credential } = request;
    const outcome = await inSession((query) => callTool(query, request, rules)).catch(logOutage);
    if (!outcome) return credential ? UNAVAILABLE : answerCall(registered, { outcome: "no-key" });
    if (outcome.outcome === "failed") {
      const detail = outcome.cause instanceof Error ? outcome.cause.stack : outcome.cause;
      log({ level: "error", message: withoutKeys(`${registered.tool.name} failed: ${detail}`) });
    }
    return answerCall(registered, outcome);
  }

  return {
    authentication: AUTHENTICATION,
    close: () => database.close(),
    async admit(request, { method, params }) {
      if (method === "tools/list") {
        const credential = credentialOf(request);
        return credential ? list(credential) : undefined;
      }
      const registered = method === "tools/call" && typeof params.name === "string" && tools.get(params.name);
      if (!registered) return undefined;
      return call({ registered, credential: credentialOf(request), arguments: params.arguments ?? {} });
    },
  };
}

function credentialOf(request: Request): string | undefined {
  const token = /^bearer +(\S.*)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  return token && sha256(token);
}

function rulesOf({ allowance = Number.POSITIVE_INFINITY, timeoutMs = 30_000 }: GateOptions): Rules {
  if (!Number.isInteger(timeoutMs) || timeoutMs < 1 || timeoutMs > 3_600_000) {
    throw new SetupError(`timeoutMs must be a whole number from 1 to 3600000, not ${timeoutMs}.`);
  }
  if (typeof allowance !== "function") checkedAllowance(allowance);
  return {
    timeoutMs,
    allowanceOf: async (workspace) =>
      checkedAllowance(typeof allowance === "function" ? await allowance(workspace) : allowance),
  };
}

/** PostgreSQL orders NaN above every number, so it would admit everything. */
function checkedAllowance(allowance: number): number {
  if (typeof allowance === "number" && allowance >= 0) return allowance;
  throw new SetupError(`An allowance must be 0 or more calls, or Infinity, not ${allowance}.`);
}

/** Waiting mends none of these: SQLSTATE class 28 is a wrong role or password, 3D no such database, 42 no privilege. */
function isMisconfiguration(error: unknown): boolean {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  return error instanceof SetupError || /^(?:28|3D|42|ERR_INVALID_URL)/.test(code);
}
