import type { SiteInfo } from "../../server/contract/site-info.ts";
import type { Settings } from "../settings/settings-schema.ts";
import type { Entry } from "./entry.ts";
import { siteNameOf } from "./site-name.ts";
import { encodeLoosely, trimSlashes } from "./url-parts.ts";

export function addressOf({ url, base_path = "" }: Settings): {
  readonly origin: string;
  readonly base: string;
} {
  const { origin, pathname } = url ? new URL(url) : { origin: "", pathname: base_path };
  const path = encodeLoosely(trimSlashes(pathname));
  return { origin, base: path ? `/${path}/` : "/" };
}

export function endpointOf(settings: Settings): string | undefined {
  if (!settings.mcp) return undefined;
  const { origin, base } = addressOf(settings);
  return settings.mcp.url ? encodeLoosely(settings.mcp.url) : `${origin}${base}mcp`;
}

export function siteInfoOf(
  settings: Settings,
  base: string,
  home: Entry,
  redirects: SiteInfo["redirects"],
): SiteInfo {
  const { origin } = addressOf(settings);
  const { mcp } = settings;
  return {
    name: settings.name ?? siteNameOf(home),
    description: settings.description ?? (home.parsed.description || undefined),
    language: settings.language,
    url: origin ? origin + base : undefined,
    base,
    productVersion: settings.product_version,
    mcp: mcp && { url: mcp.url, allowedOrigins: mcp.allowed_origins, instructions: mcp.instructions },
    redirects,
  };
}
