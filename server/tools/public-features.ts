import { remember } from "../memo/remember.ts";
import { editionFeatures } from "./editions/edition-features.ts";
import { offersEditions } from "./editions/edition-table.ts";
import { pageResources } from "./page-resources.ts";
import { PROMPTS } from "./prompts.ts";
import type { ServerFeatures } from "./server-features.ts";
import { TOOLS } from "./table.ts";

const PLAIN: ServerFeatures = { tools: TOOLS, prompts: PROMPTS, resources: pageResources };
const withEditions = remember(editionFeatures);

export const PUBLIC_FEATURES: ServerFeatures = {
  ...PLAIN,
  forBuild: ({ site }) => (offersEditions(site) ? withEditions(PLAIN) : undefined),
};
