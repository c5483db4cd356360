import { type Log, logProblems } from "../log/log.ts";
import type { Extension } from "../mcp/extension.ts";
import { PUBLIC_FEATURES } from "../tools/public-features.ts";
import { isWebUrl } from "./addresses.ts";
import type { AppOptions } from "./app.ts";
import { DEFAULT_RATE_LIMIT, localLimiter } from "./rate-limit.ts";

export interface HandlerOptions {
  /** Makes `url` fields and the endpoint absolute. By default the site's `url`, else the request's own origin. */
  readonly publicUrl?: string;
  /** Calls a minute from one client address: 120 by default, and 0 for no limit. */
  readonly rateLimit?: number;
  /** Follows the specification where it is stricter than the examples that clients were written from. */
  readonly strictProtocol?: boolean;
  /** Is given every request and notice. By default, warnings and errors go to the console. */
  readonly log?: Log;
  /** Adds the text of queries to what `log` is given. */
  readonly logQueries?: boolean;
  readonly extension?: Extension;
}

/** Fills in the defaults, and offers the public tools. */
export function appOptions(options: HandlerOptions): Omit<AppOptions, "current"> {
  const { publicUrl, rateLimit = DEFAULT_RATE_LIMIT, strictProtocol, log = logProblems } = options;
  if (publicUrl !== undefined && !isWebUrl(publicUrl)) {
    throw new TypeError(
      `publicUrl must be a full address such as https://docs.example.com, not "${publicUrl}".`,
    );
  }
  if (!Number.isInteger(rateLimit) || rateLimit < 0) {
    throw new TypeError(
      `rateLimit must be a whole number of calls a minute, or 0 for none, not ${rateLimit}.`,
    );
  }
  return {
    features: PUBLIC_FEATURES,
    limiter: rateLimit > 0 ? localLimiter(rateLimit) : undefined,
    publicUrl,
    strictProtocol,
    log,
    logQueries: options.logQueries,
    extension: options.extension,
  };
}
