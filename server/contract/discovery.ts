import * as z from "zod";

export const discoverySchema = z.object({
  endpoint: z.string(),
  transport: z.string(),
  protocolVersion: z.string(),
  supportedVersions: z.array(z.string()),
  tools: z.array(z.string()),
  authentication: z.string(),
});

export type DiscoveryDocument = z.infer<typeof discoverySchema>;
