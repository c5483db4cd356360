import type { ConfigBundle } from "./bundle-config.ts";

/** Runs the bundle in this thread, once however often it is asked for, and gives its default export. */
export async function runConfig({ code }: ConfigBundle): Promise<unknown> {
  const module: { default?: unknown } = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
  );
  return module.default;
}
