import * as z from "zod";
import { MODERN_REVISION, REVISIONS } from "./revisions.ts";

export const discoverySchema = z.object({
  endpoint: z.string(),
  transport: z.string(),
  protocolVersion: z.string(),
  supportedVersions: z.array(z.string()),
  tools: z.array(z.string()),
  authentication: z.string(),
});

export type DiscoveryDocument = z.infer<typeof discoverySchema>;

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
