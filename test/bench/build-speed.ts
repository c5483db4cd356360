import { appendFileSync, chmodSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  answer,
  CLI,
  corpus,
  inTurn,
  megabytesIn,
  PEERS,
  readData,
  serveCommand,
  timed,
  toolCall,
  withServer,
} from "./measure.ts";

const ROUNDS = 5;

export function copyCorpus(to, name = "cpp-docs") {
  cpSync(corpus(name), to, { recursive: true });
  for (const path of ["", ...readdirSync(to, { recursive: true })]) chmodSync(join(to, path), 0o755);
  return to;
}

const build = (content, out, ...flags) =>
  timed([process.execPath, CLI, "build", content, "--out", out, ...flags]);

/** With nothing in the cache or the output folder. Filling the cache is part of the time. */
export function coldBuild(content, out) {
  for (const folder of [out, process.env.LOCKSTEP_CACHE_DIR])
    rmSync(folder, { recursive: true, force: true });
  return build(content, out);
}

async function peerBuild(content, out) {
  rmSync(out, { recursive: true, force: true });
  const config = join(PEERS, "eleventy.config.js");
  const pages = await timed(
    [join(PEERS, "node_modules/.bin/eleventy"), "--quiet", "--config", config, "--output", out],
    { cwd: content },
  );
  const index = await timed([join(PEERS, "node_modules/.bin/pagefind"), "--site", out]);
  return { seconds: pages.seconds + index.seconds, megabytes: Math.max(pages.megabytes, index.megabytes) };
}

/** A different page each round, spread over the site. */
function pageToEdit(dist, round) {
  const pages = readData(dist, "corpus.json").pages.filter(({ source }) => source);
  return pages[(round * 257) % pages.length];
}

function previewAfterSave(content, dist) {
  return withServer([CLI, "dev", content, "--port", "0"], ({ url }) =>
    inTurn(ROUNDS * 2 - 1, {
      async saved(round) {
        const { id, source } = pageToEdit(dist, round);
        await sleep(1000);
        const started = performance.now();
        appendFileSync(join(content, source), `\nSaved in round ${round}.\n`);
        while (!(await (await fetch(`${url}${id}/`)).text()).includes(`Saved in round ${round}.`)) {
          if (performance.now() - started > 30_000) throw new Error("The preview never showed the edit.");
          await sleep(5);
        }
        return { seconds: (performance.now() - started) / 1000 };
      },
    }),
  );
}

export async function buildSpeed(scratch) {
  const content = copyCorpus(join(scratch, "cpp-docs"));
  const dist = join(scratch, "cpp-docs-dist");
  const { peer, cold, edited } = await inTurn(ROUNDS, {
    peer: () => peerBuild(content, join(scratch, "eleventy")),
    cold: () => coldBuild(content, dist),
    edited(round) {
      appendFileSync(join(content, pageToEdit(dist, round).source), `\nEdited in round ${round}.\n`);
      return build(content, dist);
    },
  });
  const fromCache = readData(dist, "manifest.json").build;
  await build(content, dist, "--no-cache");
  if (readData(dist, "manifest.json").build !== fromCache)
    throw new Error("A build from the cache differs from a cold one.");
  const { saved } = await previewAfterSave(content, dist);

  const baseline = "Eleventy and Pagefind";
  return [
    {
      work: "Cold build of cpp-docs",
      unit: "s",
      ours: cold.seconds,
      baseline,
      theirs: peer.seconds,
      atMost: 2.5,
    },
    {
      work: "Its peak memory",
      unit: "MB",
      ours: cold.megabytes,
      baseline,
      theirs: peer.megabytes,
      limit: 700,
    },
    {
      work: "Build after editing one page",
      unit: "s",
      ours: edited.seconds,
      baseline,
      theirs: peer.seconds,
      atMost: 0.5,
    },
    {
      work: "Preview, from save to served",
      unit: "s",
      ours: saved.seconds,
      baseline,
      theirs: peer.seconds,
      atMost: 0.1,
    },
  ];
}

export async function buildScale(scratch) {
  const [small, large] = [join(scratch, "one"), join(scratch, "ten")];
  copyCorpus(small);
  for (let copy = 0; copy < 10; copy++) copyCorpus(join(large, `copy-${copy}`));
  const measured = (content) => async () => ({
    ...(await coldBuild(content, `${content}-dist`)),
    output: megabytesIn(`${content}-dist`),
  });
  const { one, ten } = await inTurn(1, { one: measured(small), ten: measured(large) });

  const started = performance.now();
  const served = await withServer(serveCommand(`${large}-dist`), async ({ endpoint, peakMegabytes }) => {
    const { result } = JSON.parse(
      await answer(endpoint, toolCall("search_public_docs", { query: "lambda capture" })),
    );
    await answer(endpoint, toolCall("fetch_public_doc", { id: result.structuredContent.results[0].id }));
    return { seconds: (performance.now() - started) / 1000, megabytes: peakMegabytes() };
  });

  const baseline = "one copy";
  return [
    {
      work: "Cold build of ten copies",
      unit: "s",
      ours: ten.seconds,
      baseline,
      theirs: one.seconds,
      atMost: 12,
    },
    { work: "Their output", unit: "MB", ours: ten.output, baseline, theirs: one.output, atMost: 12 },
    { work: "Their peak memory", unit: "MB", ours: ten.megabytes, baseline, theirs: one.megabytes },
    { work: "Serving them: start to first answers", unit: "s", ours: served.seconds },
    { work: "Serving them: peak memory", unit: "MB", ours: served.megabytes },
  ];
}
