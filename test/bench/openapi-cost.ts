import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { coldBuild, copyCorpus } from "./build-speed.ts";
import { inTurn } from "./measure.ts";

const ROUNDS = 3;

export async function openapiCost(scratch) {
  const [api, pages] = [join(scratch, "twilio"), copyCorpus(join(scratch, "cpp-docs-beside"))];
  mkdirSync(api);
  cpSync(join(process.env.LOCKSTEP_SHARED, "openapi/twilio.yaml"), join(api, "_api.yaml"));
  writeFileSync(join(api, "site.yaml"), "openapi:\n  api: _api.yaml\n");
  const { twilio, cpp } = await inTurn(ROUNDS, {
    twilio: () => coldBuild(api, `${api}-dist`),
    cpp: () => coldBuild(pages, `${pages}-dist`),
  });
  const baseline = "cpp-docs";
  return [
    {
      work: "Cold build of Twilio's API description",
      unit: "s",
      ours: twilio.seconds,
      baseline,
      theirs: cpp.seconds,
      atMost: 1,
    },
    {
      work: "Its peak memory",
      unit: "MB",
      ours: twilio.megabytes,
      baseline,
      theirs: cpp.megabytes,
      limit: 700,
    },
  ];
}
