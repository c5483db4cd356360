// `lockstep-docs/workspace`: a team's own tools on the endpoint, behind integration keys.
export type { Database, Query } from "./database.ts";
export { createWorkspaceGate, type GateOptions, type WorkspaceGate } from "./gate.ts";
export { type KeyStore, openKeyStore } from "./key-store.ts";
export {
  defineWorkspaceTool,
  type WorkspaceContext,
  type WorkspaceResult,
  type WorkspaceTool,
} from "./workspace-tool.ts";
