import { posix } from "node:path";
import { at, listAt, textAt } from "./loose.ts";
import type { Project } from "./project.ts";

/** `[...slug]` in Astro and `(.*)` on Vercel, as site.yaml spells them. */
export function pathPattern(path: string): string {
  return path
    .replace(/\[\.\.\.(\w+)\]|:(\w+)\(\.[*+]\)/g, ":$1$2*")
    .replace(/\[(\w+)\]/g, ":$1")
    .replace(/\(\.[*+]\)/g, "*")
    .replace(/\$1\b/g, "*");
}

/** The redirects that Netlify, Cloudflare Pages or Vercel made for the old site. Proxies and error pages are none. */
export async function hostRedirects(
  project: Project,
  folders: readonly string[],
): Promise<Record<string, string>> {
  const lines = folders.flatMap(
    (folder) => project.text(posix.join(folder, "_redirects"))?.split("\n") ?? [],
  );
  const [netlify, vercel] = [await project.load("netlify.toml"), await project.load("vercel.json")];
  const rules = [
    ...lines.map((line) => line.trim().split(/\s+/)),
    ...listAt(netlify, "redirects").map((rule) => ["from", "to", "status"].map((key) => textAt(rule, key))),
    ...listAt(vercel, "redirects")
      .filter((rule) => !at(rule, "has"))
      .map((rule) => ["source", "destination"].map((key) => textAt(rule, key))),
  ];
  const moves = rules.flatMap(([from, to, status = "301"]) =>
    from?.startsWith("/") && to && /^(?:\/|https?:)/.test(to) && status.startsWith("3")
      ? [[pathPattern(from), pathPattern(to)]]
      : [],
  );
  return Object.fromEntries(moves);
}
