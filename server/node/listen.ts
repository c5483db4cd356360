import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import proxyAddr from "proxy-addr";
import { isLoopbackName } from "../http/addresses.ts";
import type { Handler } from "../http/app.ts";

export interface ListenOptions {
  readonly port: number;
  readonly host: string;
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: readonly string[];
  /** For the answer to a request so malformed that no `Request` can stand for it. */
  badRequestHeaders?(): Record<string, string>;
  readonly timeouts?: typeof TIMEOUTS;
}

/** What the app needs to know of its listener. */
export interface Listening {
  /** An origin, with no slash at the end. */
  readonly listening: string;
  readonly loopback: boolean;
}

export interface Listener extends Listening {
  /** Takes no new connection, and gives requests under way `graceMs` to finish. */
  close(graceMs?: number): Promise<void>;
}

/** The port cannot be had. The message gives the remedy. */
export class ListenError extends Error {}

const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 20_000,
  /** Above the 60 s for which proxies keep a connection, so that they close first. */
  keepAliveTimeout: 65_000,
  connectionsCheckingInterval: 1000,
  /** For a client that has stopped reading its response. */
  idleTimeout: 45_000,
};

const GRACE_MS = 10_000;

/** The handler is made once the port is known. */
export async function listen(
  options: ListenOptions,
  makeHandler: (at: Listening) => Handler,
): Promise<Listener> {
  const { idleTimeout, ...timeouts } = options.timeouts ?? TIMEOUTS;
  const server = createServer(timeouts).setTimeout(idleTimeout);
  try {
    await once(server.listen(options.port, options.host), "listening");
  } catch (error) {
    throw new ListenError(explain(error as NodeJS.ErrnoException, options));
  }

  const at = describe(server.address() as AddressInfo);
  const handler = makeHandler(at);
  const trusted = options.trustProxy?.length ? proxyAddr.compile([...options.trustProxy]) : undefined;
  let closing = false;
  const answer = getRequestListener(
    (request, { incoming }) => {
      const address = trusted ? proxyAddr(incoming as never, trusted) : incoming.socket.remoteAddress;
      return handler(request, { address });
    },
    {
      // An HTTP/1.0 health check may name no host.
      hostname: new URL(at.listening).host,
      errorHandler: () =>
        new Response("Bad request.\n", { status: 400, headers: options.badRequestHeaders?.() }),
    },
  );
  server.on("request", (incoming, outgoing) => {
    if (closing) outgoing.shouldKeepAlive = false;
    answer(incoming, outgoing);
  });

  return {
    ...at,
    async close(graceMs = GRACE_MS) {
      closing = true;
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

function describe({ address, family, port }: AddressInfo): Listening {
  const name = family === "IPv6" ? `[${address.replace(/%.*/, "")}]` : address;
  // "Every interface" is not an address that a client can use.
  const reachable = address === "0.0.0.0" || address === "::" ? "localhost" : name;
  return { listening: `http://${reachable}:${port}`, loopback: isLoopbackName(name) };
}

function explain({ code }: NodeJS.ErrnoException, { port, host }: ListenOptions): string {
  if (code === "EADDRINUSE") {
    return `Port ${port} is already in use on ${host}. Stop what is using it, or choose another with --port (0 picks a free one).`;
  }
  if (code === "EACCES")
    return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host} (${code}). Give --host an address of this machine, or 0.0.0.0 for all of them.`;
}
