import type { Tool } from "../tools/server-features.ts";
import type { Message } from "./read-message.ts";

/** Tools for this request alone, listed after the public ones. `tools/list` is then cached as private. */
export interface Grant {
  readonly tools: readonly Tool[];
}

/** Answered as a JSON-RPC error with this HTTP status. */
export interface Refusal {
  readonly status: number;
  readonly message: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Lets a host add tools of its own to the endpoint, and decide who may use them. */
export interface Extension {
  /** Replaces that sentence of the discovery document, whose `tools` stay those that anyone may list. */
  readonly authentication?: string;
  /**
   * Sees each request once its origin, host, rate, size, form and headers have passed.
   * `undefined` leaves the request to the public tools.
   */
  admit(request: Request, message: Message): Promise<Grant | Refusal | undefined>;
}
