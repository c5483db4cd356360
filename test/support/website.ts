import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { lookup } from "mrmime";
import { lockstep, ROOT } from "./cli.ts";
import { onceARun } from "./once-a-run.ts";

/** A site with every type of page, at the base path /help/. Mermaid is found in the repository's node_modules. */
export const buildWebsiteFixture = () =>
  onceARun("website-fixture", async (folder) => {
    const dist = join(folder, "dist");
    const result = await lockstep(["build", join(ROOT, "test/fixtures/website"), "--out", dist]);
    if (result.code !== 0) throw new Error(result.output);
    return dist;
  });

/** A host that knows only files, index.html and 404.html, under a policy that allows nothing inline. */
export async function startStaticHost(dist, base) {
  const fetch = (request) => {
    const path = decodeURIComponent(new URL(request.url).pathname).replace(/\/$/, "/index.html");
    const file = join(dist, path.slice(base.length));
    const isFound = path.startsWith(base) && existsSync(file);
    return new Response(readFileSync(isFound ? file : join(dist, "404.html")), {
      status: isFound ? 200 : 404,
      headers: {
        "content-type": isFound ? lookup(file) : "text/html",
        "content-security-policy": "default-src 'self'; img-src 'self' data:",
      },
    });
  };
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}${base}`, stop: () => server.close() };
}
