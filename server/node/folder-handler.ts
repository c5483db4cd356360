import { createApp, type Handler } from "../http/app.ts";
import { appOptions, type HandlerOptions } from "../http/handler-options.ts";
import { NODE_ENCODERS } from "./encoders.ts";
import { watchBuild } from "./watch-build.ts";

export interface FolderHandlerOptions extends HandlerOptions {
  /** The folder that `build` wrote: `dist` by default. */
  readonly dist?: string;
  /** Stops the watching. It never keeps a process alive, so most hosts need none. */
  readonly signal?: AbortSignal;
}

/** Serves the build in a folder, and each later one. Rejects if the folder holds no sound build. */
export async function createHandler(options: FolderHandlerOptions = {}): Promise<Handler> {
  const app = appOptions(options);
  const build = await watchBuild(options.dist ?? "dist", app.log);
  if (options.signal?.aborted) build.close();
  options.signal?.addEventListener("abort", build.close);
  return createApp({ ...app, current: build.current, encoders: NODE_ENCODERS });
}
