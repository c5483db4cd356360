import type { Offer } from "../mcp/offer.ts";
import { pageResources } from "./page-resources.ts";
import { PROMPTS } from "./prompts.ts";
import { TOOLS } from "./table.ts";

export const PUBLIC_OFFER: Offer = { tools: TOOLS, prompts: PROMPTS, resources: pageResources };
