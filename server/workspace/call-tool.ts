import { compareText } from "../text/compare-text.ts";
import type { Query } from "./database.ts";
import type { AuditOutcome } from "./key-store.ts";
import type { RegisteredTool } from "./register-tools.ts";
import { type CheckedResult, runTool } from "./run-tool.ts";
import { sha256 } from "./secrets.ts";
import type { Scope } from "./workspace-tool.ts";

export interface Call {
  readonly registered: RegisteredTool;
  /** The hash of the bearer token. The token itself never goes to the database. */
  readonly credential: string | undefined;
  readonly arguments: unknown;
}

export interface Rules {
  allowanceOf(workspace: string): Promise<number>;
  readonly timeoutMs: number;
}

export type CallOutcome =
  | { readonly outcome: CheckedResult["outcome"] | "replayed"; readonly result: CheckedResult }
  | { readonly outcome: "failed"; readonly cause: unknown }
  | { readonly outcome: "over-allowance"; readonly allowance: number }
  | {
      readonly outcome:
        | "no-key"
        | "unknown-key"
        | "revoked-key"
        | "missing-scope"
        | "invalid-arguments"
        | "idempotency-conflict";
    };

interface Key {
  readonly id: string;
  readonly workspace: string;
  readonly scopes: readonly Scope[];
  readonly isRevoked: boolean;
}

interface Admission {
  readonly key: Key;
  readonly input: Record<string, unknown>;
  readonly retry?: { readonly idempotencyHash: string; readonly requestHash: string };
}

/**
 * One call, in one session. Admission commits by itself, so that a slow tool does not hold its workspace's meter.
 * Whatever is rolled back is audited afterwards. This throws only when the database fails.
 */
export async function callTool(query: Query, call: Call, rules: Rules): Promise<CallOutcome> {
  const { tool } = call.registered;
  const begin = (access?: "read only"): Promise<void> =>
    beginBound(query, call.credential, rules.timeoutMs, access);
  const commit = async (outcome: AuditOutcome): Promise<void> => {
    await query("insert into lockstep.audit (tool, outcome) values ($1, $2)", [tool.name, outcome]);
    await query("commit");
  };

  let answer: CallOutcome;
  try {
    await begin();
    const admission = await admit(query, call, rules);
    if ("outcome" in admission) {
      await commit(admission.outcome);
      return admission;
    }
    await query("commit");

    const { key, input, retry } = admission;
    await begin(retry ? undefined : "read only");
    const context = {
      workspace: key.workspace,
      keyId: key.id,
      query,
      idempotencyKey: retry?.idempotencyHash,
    };
    const result = await runTool(tool, input, context, rules.timeoutMs);
    answer = { outcome: result.outcome, result };
    if (retry) {
      // If the tool has changed the binding, this row has no workspace, and its refusal undoes the whole call.
      await query(
        "insert into lockstep.results (idempotency_hash, request_hash, result) values ($1, $2, $3)",
        [retry.idempotencyHash, retry.requestHash, JSON.stringify(result)],
      );
      await commit(answer.outcome);
      return answer;
    }
  } catch (cause) {
    answer = { outcome: "failed", cause };
  }
  await query("rollback");
  await begin();
  await commit(answer.outcome);
  return answer;
}

/** Under a stricter isolation level, a retry that had waited for the first call could not see its result. */
export async function beginBound(
  query: Query,
  credential: string | undefined,
  timeoutMs: number,
  access = "read write",
): Promise<void> {
  await query(`begin isolation level read committed ${access}`);
  await query(
    "select set_config('lockstep.credential', $1, true), set_config('statement_timeout', $2, true)",
    [credential ?? "", String(timeoutMs)],
  );
}

export async function boundKey(query: Query): Promise<Key | undefined> {
  const [key] = await query<Key>(
    `select id, workspace, scopes, revoked_at is not null as "isRevoked" from lockstep.keys
    where hash = current_setting('lockstep.credential')`,
  );
  return key;
}

async function admit(query: Query, call: Call, rules: Rules): Promise<Admission | CallOutcome> {
  const { tool, input: schema } = call.registered;
  if (!call.credential) return { outcome: "no-key" };
  const key = await boundKey(query);
  if (!key) return { outcome: "unknown-key" };
  if (key.isRevoked) return { outcome: "revoked-key" };
  if (!key.scopes.includes(tool.scope)) return { outcome: "missing-scope" };
  const parsed = schema.safeParse(call.arguments);
  if (!parsed.success) return { outcome: "invalid-arguments" };

  const { idempotency_key: idempotencyKey, ...input } = parsed.data;
  const retry =
    tool.scope === "write"
      ? {
          idempotencyHash: sha256(JSON.stringify([key.workspace, idempotencyKey])),
          requestHash: sha256(JSON.stringify([tool.name, call.arguments], withSortedKeys)),
        }
      : undefined;
  const earlier = retry && (await earlierAnswer(query, retry));
  if (earlier) return earlier;

  const allowance = await rules.allowanceOf(key.workspace);
  const [meter] = await query<{ isWithin: boolean }>('select lockstep.meter($1) as "isWithin"', [
    String(allowance),
  ]);
  return meter?.isWithin ? { key, input, retry } : { outcome: "over-allowance", allowance };
}

/** The lock lasts as long as the session is lent, so a retry waits here until the first call has committed or failed. */
async function earlierAnswer(
  query: Query,
  retry: NonNullable<Admission["retry"]>,
): Promise<CallOutcome | undefined> {
  await query("select pg_advisory_lock(hashtextextended($1, 0))", [retry.idempotencyHash]);
  const [earlier] = await query<{ request_hash: string; result: string }>(
    "select request_hash, result from lockstep.results where workspace = lockstep.workspace() and idempotency_hash = $1",
    [retry.idempotencyHash],
  );
  if (!earlier) return undefined;
  if (earlier.request_hash !== retry.requestHash) return { outcome: "idempotency-conflict" };
  return { outcome: "replayed", result: JSON.parse(earlier.result) };
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)));
}
