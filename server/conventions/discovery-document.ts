import type { DiscoveryDocument } from "../contract/discovery.ts";
import { MODERN_REVISION, REVISIONS } from "../contract/revisions.ts";

/** `.well-known/mcp.json`, as both the generator and the server make it. */
export function discoveryDocument(endpoint: string, tools: readonly { name: string }[]): DiscoveryDocument {
  return {
    endpoint,
    transport: "streamable-http",
    protocolVersion: MODERN_REVISION,
    supportedVersions: [...REVISIONS],
    tools: tools.map((tool) => tool.name),
    authentication: "none for the public documentation tools",
  };
}
