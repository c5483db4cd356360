import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { coldBuild, copyCorpus } from "./build-speed.ts";
import { answer, inTurn, readData, serveCommand, toolCall, withServer } from "./measure.ts";

const ROUNDS = 5;
const OLD_VERSIONS = [4, 3, 2, 1];
/** In each old version, this share of the pages has a text of its own. */
const CHANGED = 1 / 20;

export async function editionsCost(scratch) {
  const [one, five] = ["one", "five"].map((name) => copyCorpus(join(scratch, `uv-${name}`), "uv"));
  await coldBuild(one, `${one}-dist`);
  const sources = readData(`${one}-dist`, "corpus.json").pages.flatMap(({ source }) => source || []);
  for (const version of OLD_VERSIONS) {
    const folder = copyCorpus(join(scratch, `uv-v${version}`), "uv");
    for (const source of sources.filter((_, at) => at % (1 / CHANGED) === version))
      appendFileSync(join(folder, source), `\nAs it was in version ${version}.\n`);
  }
  const versions = OLD_VERSIONS.map((version) => `  - { name: v${version}, path: ../uv-v${version} }\n`);
  writeFileSync(join(five, "site.yaml"), `versions:\n  - v5\n${versions.join("")}`);

  const measured = (content) => async () => {
    const { seconds } = await coldBuild(content, `${content}-dist`);
    return withServer(serveCommand(`${content}-dist`), async ({ endpoint, peakMegabytes }) => {
      await answer(endpoint, toolCall("search_public_docs", { query: "lock dependencies" }));
      await answer(endpoint, toolCall("fetch_public_doc", { id: "concepts/cache" }));
      return { seconds, megabytes: peakMegabytes() };
    });
  };
  const result = await inTurn(ROUNDS, { one: measured(one), five: measured(five) });
  const baseline = "one version";
  return [
    {
      work: "Cold build of five versions of uv",
      unit: "s",
      ours: result.five.seconds,
      baseline,
      theirs: result.one.seconds,
      atMost: 3,
    },
    {
      work: "Serving them, before an old one is asked for",
      unit: "MB",
      ours: result.five.megabytes,
      baseline,
      theirs: result.one.megabytes,
      atMost: 1.3,
    },
  ];
}
