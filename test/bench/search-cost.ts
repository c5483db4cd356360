import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findProgram } from "../support/needs.ts";
import { coldBuild, copyCorpus } from "./build-speed.ts";
import { searchInDialog, searchInPagefind, withCountingHost } from "./count-downloads.ts";
import {
  answer,
  CLI,
  corpus,
  inTurn,
  linesOf,
  median,
  PEERS,
  readData,
  timed,
  toolCall,
  withServer,
} from "./measure.ts";
import { PREVIOUS, previousCli } from "./previous-release.ts";

const PAGE = "cpp/lambda-expressions-in-cpp/";
const KEY_DELAY_MS = 125;
const baseline = PREVIOUS.name;

const CPP_QUERIES = linesOf("test/bench/cpp-queries.jsonl");
const serveWith = (cli, dist) => [cli, "serve", dist, "--port", "0", "--rate-limit", "0"];

async function built(cli, content, dist) {
  if (!existsSync(dist)) await timed([process.execPath, cli, "build", content, "--out", dist]);
  return dist;
}

async function withBrowser(use) {
  const executablePath = findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  if (!executablePath) throw new Error("This part of the benchmark needs Chromium on the PATH.");
  // Pages may name images on other hosts. Routing requests to refuse those would turn the browser's cache off.
  const args = [
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  const browser = await chromium.launch({ executablePath, args });
  return use(browser).finally(() => browser.close());
}

/** A first visit for each query. */
function firstSearches(browser, dist, path, queries, search) {
  const ids = new Map(readData(dist, "corpus.json").pages.map(({ id, source }) => [`/${id}/`, source]));
  return withCountingHost(browser, dist, async (visit) => {
    const sizes = [];
    let reciprocalRanks = 0;
    for (const { query, relevant } of queries) {
      const { result, kilobytes } = await visit(path, search(query));
      sizes.push(kilobytes);
      const rank = result.findIndex((found) => relevant.includes(ids.get(found))) + 1;
      reciprocalRanks += rank && 1 / rank;
    }
    return { median: median(sizes), most: Math.max(...sizes), mrr: reciprocalRanks / queries.length };
  });
}

/** The mean time of a search over HTTP: the first time that a new server is asked each query, and later times. */
function searchTime(command, queries) {
  return withServer(command, async ({ endpoint }) => {
    const pass = async () => {
      const started = performance.now();
      for (const { query } of queries) await answer(endpoint, toolCall("search_public_docs", { query }));
      return (performance.now() - started) / queries.length;
    };
    const passes = [];
    while (passes.length < 12) passes.push(await pass());
    return { first: passes[0], later: median(passes.slice(4)) };
  });
}

export async function searchCost(scratch) {
  const previous = previousCli(scratch);
  const both = async (name) => [
    await built(CLI, corpus(name), join(scratch, `${name}-now`)),
    await built(previous, corpus(name), join(scratch, `${name}-before`)),
  ];
  const [[cpp, cppBefore], [uv, uvBefore]] = [await both("cpp-docs"), await both("uv")];

  const uvQueries = linesOf(corpus("uv", "queries.jsonl"));
  const time = await inTurn(3, {
    uv: () => searchTime(serveWith(CLI, uv), uvQueries),
    uvBefore: () => searchTime(serveWith(previous, uvBefore), uvQueries),
    cpp: () => searchTime(serveWith(CLI, cpp), CPP_QUERIES),
    cppBefore: () => searchTime(serveWith(previous, cppBefore), CPP_QUERIES),
  });

  execFileSync(join(PEERS, "node_modules/.bin/pagefind"), ["--site", cpp, "--root-selector", "main"], {
    stdio: "ignore",
  });
  const [ours, typed, before, pagefind] = await withBrowser(async (browser) => [
    await firstSearches(browser, cpp, `/${PAGE}`, CPP_QUERIES, searchInDialog),
    await firstSearches(browser, cpp, `/${PAGE}`, CPP_QUERIES.slice(0, 9), (query) =>
      searchInDialog(query, KEY_DELAY_MS),
    ),
    await firstSearches(browser, cppBefore, `/${PAGE}`, CPP_QUERIES, searchInDialog),
    await firstSearches(browser, cpp, `/${PAGE}`, CPP_QUERIES, searchInPagefind),
  ]);

  const download = { work: "A page and its first search on cpp-docs: median", unit: "kB", ours: ours.median };
  const quality = { work: "MRR@8 of those searches", unit: "", ours: ours.mrr };
  const timeRows = (name, now, then) => [
    { work: `A search on ${name}`, unit: "ms", ours: now.later, baseline, theirs: then.later, atMost: 1.5 },
    {
      work: "The same, on a new server",
      unit: "ms",
      ours: now.first,
      baseline,
      theirs: then.first,
      atMost: 1.5,
    },
  ];
  return [
    { ...download, baseline, theirs: before.median, limit: 300 },
    { ...download, baseline: "Pagefind", theirs: pagefind.median },
    { work: "The largest of them", unit: "kB", ours: ours.most, baseline, theirs: before.most, limit: 300 },
    { work: "Typed at 8 keys a second: median", unit: "kB", ours: typed.median, limit: 300 },
    { ...quality, baseline, theirs: before.mrr, atLeast: 1 },
    { ...quality, baseline: "Pagefind", theirs: pagefind.mrr },
    ...timeRows("uv", time.uv, time.uvBefore),
    ...timeRows("cpp-docs", time.cpp, time.cppBefore),
  ];
}

function firstAnswers(command) {
  const started = performance.now();
  return withServer(command, async ({ endpoint, peakMegabytes }) => {
    const search = (query) => answer(endpoint, toolCall("search_public_docs", { query }));
    const [{ id }] = JSON.parse(await search("lambda capture")).result.structuredContent.results;
    await answer(endpoint, toolCall("fetch_public_doc", { id }));
    const first = { seconds: (performance.now() - started) / 1000, megabytes: peakMegabytes() };
    for (const { query } of CPP_QUERIES) await search(query);
    return { ...first, laterMegabytes: peakMegabytes() };
  });
}

export async function largeSiteSearch(scratch) {
  const previous = previousCli(scratch);
  const content = join(scratch, "ten-copies");
  for (let copy = 0; copy < 10; copy++) copyCorpus(join(content, `copy-${copy}`));
  const [dist, distBefore] = [`${content}-now`, `${content}-before`];
  const build = await coldBuild(content, dist);
  const buildBefore = await coldBuild(content, distBefore, previous);

  const { now, earlier } = await inTurn(3, {
    now: () => firstAnswers(serveWith(CLI, dist)),
    earlier: () => firstAnswers(serveWith(previous, distBefore)),
  });
  const [ours, before] = await withBrowser(async (browser) => [
    await firstSearches(browser, dist, `/copy-0/${PAGE}`, CPP_QUERIES, searchInDialog),
    await firstSearches(browser, distBefore, `/copy-0/${PAGE}`, CPP_QUERIES.slice(0, 3), searchInDialog),
  ]);
  return [
    {
      work: "Cold build of ten copies",
      unit: "s",
      ours: build.seconds,
      baseline,
      theirs: buildBefore.seconds,
    },
    {
      work: "Its peak memory",
      unit: "MB",
      ours: build.megabytes,
      baseline,
      theirs: buildBefore.megabytes,
      limit: 1000,
    },
    {
      work: "A page and its first search on ten copies: median",
      unit: "kB",
      ours: ours.median,
      baseline,
      theirs: before.median,
      limit: 600,
    },
    { work: "The largest of them", unit: "kB", ours: ours.most, limit: 600 },
    {
      work: "Server on ten copies: start to first answers",
      unit: "s",
      ours: now.seconds,
      baseline,
      theirs: earlier.seconds,
      atMost: 0.25,
    },
    {
      work: "Its peak memory by then",
      unit: "MB",
      ours: now.megabytes,
      baseline,
      theirs: earlier.megabytes,
      limit: 350,
    },
    {
      work: `After ${CPP_QUERIES.length} more searches`,
      unit: "MB",
      ours: now.laterMegabytes,
      baseline,
      theirs: earlier.laterMegabytes,
      limit: 350,
    },
  ];
}
