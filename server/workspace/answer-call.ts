import * as z from "zod";
import type { Grant, Refusal } from "../mcp/extension.ts";
import { CODES, RpcError } from "../mcp/rpc-error.ts";
import type { Tool, ToolResult } from "../tools/server-features.ts";
import type { CallOutcome } from "./call-tool.ts";
import type { RegisteredTool } from "./register-tools.ts";
import type { CheckedResult } from "./run-tool.ts";

type Result = ToolResult<Record<string, unknown>>;

const ANY_ARGUMENTS = z.looseObject({});

export const UNAVAILABLE: Refusal = {
  status: 503,
  message:
    "Workspace tools are unavailable for now; the documentation tools still work. Retry a write with the same idempotency_key.",
  headers: { "Retry-After": "5" },
};

/** A tool as the dispatcher lists it. The gate runs the call itself, so `run` only hands over a result that it has. */
export function offered({ tool, input, output }: RegisteredTool, result?: Result): Tool {
  const writes = tool.scope === "write";
  return {
    name: tool.name,
    title: () => tool.title,
    description: tool.description,
    input: result ? ANY_ARGUMENTS : input,
    output,
    annotations: { readOnlyHint: !writes, destructiveHint: writes, openWorldHint: writes },
    async run() {
      if (!result) throw new Error(`${tool.name} was called without passing the gate.`);
      return result;
    },
  };
}

/** The challenges are those of RFC 6750, section 3. An unknown key and a revoked one get the same answer. */
export function answerCall(registered: RegisteredTool, call: CallOutcome): Grant | Refusal {
  const { name, scope } = registered.tool;
  const challenge = (status: number, parameters: string, message: string): Refusal => ({
    status,
    message,
    headers: { "WWW-Authenticate": `Bearer realm="workspace"${parameters}` },
  });
  const grant = (result?: Result): Grant => ({ tools: [offered(registered, result)] });
  const refuse = (text: string): Grant => grant(toolResult({ outcome: "refused", reason: text }));

  switch (call.outcome) {
    case "no-key":
      return challenge(401, "", `${name} needs an integration key. Send it as "Authorization: Bearer KEY".`);
    case "unknown-key":
    case "revoked-key":
      return challenge(401, ', error="invalid_token"', "The integration key is unknown or has been revoked.");
    case "missing-scope":
      return challenge(
        403,
        `, error="insufficient_scope", scope="${scope}"`,
        `${name} needs a key with the ${scope} scope.`,
      );
    case "invalid-arguments":
      // The dispatcher finds the same fault, and reports it in the form that the client's revision asks for.
      return grant();
    case "idempotency-conflict":
      return refuse(
        "This idempotency_key was used with other arguments. Repeat those, or use a new value for a new action.",
      );
    case "over-allowance":
      return refuse(`The workspace has used its allowance of ${call.allowance} calls for this month (UTC).`);
    case "failed":
      throw new RpcError(CODES.internal, "Internal error.");
    default:
      return grant(toolResult(call.result));
  }
}

function toolResult(result: CheckedResult): Result {
  if (result.outcome === "refused") {
    return { isError: true, text: `Refused: ${result.reason}` };
  }
  const json = JSON.stringify(result.data);
  if (result.outcome === "done")
    return { isError: false, data: { outcome: "done", ...result.data }, text: `Done.\n\n${json}` };
  return {
    isError: false,
    data: { outcome: "held", heldReason: result.reason, ...result.data },
    text: `Held for a person: this has not happened yet, and will only if a person approves it. Do not repeat the call. ${result.reason}\n\n${json}`,
  };
}
