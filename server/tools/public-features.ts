import { pageResources } from "./page-resources.ts";
import { PROMPTS } from "./prompts.ts";
import type { ServerFeatures } from "./server-features.ts";
import { TOOLS } from "./table.ts";

export const PUBLIC_FEATURES: ServerFeatures = { tools: TOOLS, prompts: PROMPTS, resources: pageResources };
