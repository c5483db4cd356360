import type * as z from "zod";
import type { Query } from "./database.ts";

export const SCOPES = ["read", "write"] as const;

export type Scope = (typeof SCOPES)[number];

export interface WorkspaceContext {
  /** The one workspace of the caller's key. */
  readonly workspace: string;
  readonly keyId: string;
  /** Runs a statement in this call's transaction, under row-level security. It stops working when the call ends. */
  readonly query: Query;
  /** For a writing tool: a value that is the same for each retry of this call, to pass on to other systems. */
  readonly idempotencyKey?: string;
}

/** What the tool wrote is committed with any of the three. To roll it back, throw. */
export type WorkspaceResult<Data> =
  | { readonly outcome: "done"; readonly data: Data }
  | { readonly outcome: "held"; readonly data: Data; readonly reason: string }
  | { readonly outcome: "refused"; readonly reason: string };

export interface WorkspaceTool<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** A reading tool's transaction is read-only. A writing tool is given the argument `idempotency_key`. */
  readonly scope: Scope;
  readonly input: Input;
  /** Fields of `data` that it does not name are dropped. */
  readonly output: Output;
  run(input: z.output<Input>, context: WorkspaceContext): Promise<WorkspaceResult<z.input<Output>>>;
}

/** Infers the types of `run` from the two schemas. */
export function defineWorkspaceTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: WorkspaceTool<Input, Output>,
): WorkspaceTool<Input, Output> {
  return tool;
}
