import { messageOf } from "../log/log.ts";

const TIMEOUT_MS = 30_000;

/** One way in which a deployment is not what its manifest says, or could not be checked. */
export class Difference extends Error {}

export interface Download {
  readonly status: number;
  readonly headers: Headers;
  /** After redirects. */
  readonly url: string;
  readonly bytes: Uint8Array;
}

/** Nothing here gets past a cache: what a CDN holds is what readers are given. */
export async function download(url: URL, init: RequestInit = {}): Promise<Download> {
  const attempt = async (): Promise<Download> => {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const bytes = new Uint8Array(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, url: response.url, bytes };
  };
  try {
    // A host may close an idle connection just as it is reused.
    return await attempt().catch(attempt);
  } catch (error) {
    const cause = (error as { cause?: { code?: string; message?: string } }).cause;
    throw new Difference(
      `${url} could not be reached (${cause?.code ?? cause?.message ?? messageOf(error)}).`,
    );
  }
}

export function jsonOf(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
