import { fetchPublicDoc } from "./fetch-public-doc.ts";
import { getCapability } from "./get-capability.ts";
import { getChangelog } from "./get-changelog.ts";
import { getProductStatus } from "./get-product-status.ts";
import { getProtocol } from "./get-protocol.ts";
import { getTechnology } from "./get-technology.ts";
import { getWorkflow } from "./get-workflow.ts";
import { listCapabilities } from "./list-capabilities.ts";
import { searchGlossary } from "./search-glossary.ts";
import { searchPublicDocs } from "./search-public-docs.ts";
import type { Tool } from "./server-features.ts";

/** In the order that clients list them. */
export const TOOLS: readonly Tool[] = [
  searchPublicDocs,
  fetchPublicDoc,
  listCapabilities,
  getCapability,
  getWorkflow,
  getTechnology,
  getProtocol,
  searchGlossary,
  getProductStatus,
  getChangelog,
];
