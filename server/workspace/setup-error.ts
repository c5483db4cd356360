import { withoutKeys } from "./secrets.ts";

/** A mistake of the operator's. Its message gives the remedy, and holds no secret. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}

/** For a log or a terminal. A host with several addresses fails with one error for each, and no message of its own. */
export function describeError(error: unknown): string {
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return withoutKeys(first instanceof Error ? first.message : String(first));
}
