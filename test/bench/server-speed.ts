import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build as bundle } from "esbuild";
import {
  answer,
  CLI,
  corpus,
  inTurn,
  median,
  PEERS,
  percentile,
  readData,
  serveCommand,
  timed,
  toolCall,
  withServer,
} from "./measure.ts";

const ROUNDS = 3;
const LOAD = { connections: 10, warmUpSeconds: 2, seconds: 4 };
const BARE = join(PEERS, "bare-server.js");

async function built(name, scratch) {
  const dist = join(scratch, `${name}-served`);
  await timed([process.execPath, CLI, "build", corpus(name), "--out", dist]);
  return dist;
}

/** The SDK is given the project's zod, so that it reads the tools' schemas as its own. */
async function sdkServer(scratch) {
  const outfile = join(scratch, "sdk-server.mjs");
  const banner = {
    js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);',
  };
  await bundle({
    entryPoints: [join(PEERS, "sdk-server.ts")],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    alias: { zod: "zod" },
    banner,
  });
  return outfile;
}

function underLoad(command, requests) {
  const autocannon = createRequire(join(PEERS, "package.json"))("autocannon");
  return withServer(command, async ({ endpoint, peakMegabytes }) => {
    if (command[0] !== BARE) for (const request of requests) await answer(endpoint, request);
    const load = (duration) =>
      autocannon({
        url: endpoint,
        connections: LOAD.connections,
        duration,
        requests: structuredClone(requests),
      });
    await load(LOAD.warmUpSeconds);
    const { errors, non2xx, duration, requests: counted } = await load(LOAD.seconds);
    if (errors + non2xx > 0) throw new Error(`${errors + non2xx} requests to ${command[0]} failed.`);
    return { rate: counted.total / duration, megabytes: peakMegabytes() };
  });
}

function firstAnswer(command, request) {
  const started = performance.now();
  return withServer(command, async ({ endpoint }) => {
    await (command[0] === BARE ? (await fetch(endpoint, request)).text() : answer(endpoint, request));
    return { ms: performance.now() - started };
  });
}

/** The site's own words, as keywords (titles), headings and whole sentences (descriptions), and with a typo. */
function queriesFrom(dist, offset) {
  const pages = readData(dist, "corpus.json").pages.filter(
    ({ source }, index) => source && index % 5 === offset,
  );
  return pages
    .flatMap(({ title, description, sections }) => [
      title,
      description,
      sections.at(0)?.title,
      title.replace(/(\w{3})\w(\w{2})/, "$1$2"),
    ])
    .filter((query) => query && /\w/.test(query));
}

async function timeSearches(endpoint, queries) {
  const times = [];
  for (const query of queries) {
    const started = performance.now();
    const reply = await fetch(endpoint, toolCall("search_public_docs", { query }));
    await reply.text();
    if (reply.status !== 200) throw new Error(`Searching for ${query} gave ${reply.status}.`);
    times.push(performance.now() - started);
  }
  return times;
}

/** A new server's first searches. Each round has other queries. */
function searchLatency(dist, round) {
  const queries = queriesFrom(dist, round);
  return withServer(serveCommand(dist), async ({ endpoint }) => {
    const times = await timeSearches(endpoint, queries);
    return { median: median(times), p99: percentile(times, 0.99) };
  });
}

export async function serverSpeed(scratch) {
  const [uv, cpp, sdk] = [
    await built("uv", scratch),
    await built("cpp-docs", scratch),
    await sdkServer(scratch),
  ];
  const queries = readFileSync(corpus("uv", "queries.jsonl"), "utf8").trim().split("\n");
  const searches = queries.map((line) => toolCall("search_public_docs", { query: JSON.parse(line).query }));
  const fetches = readData(uv, "corpus.json").pages.map(({ id }) => toolCall("fetch_public_doc", { id }));
  const replies = join(scratch, "replies.json");
  await withServer(serveCommand(uv), async ({ endpoint }) => {
    writeFileSync(
      replies,
      JSON.stringify(await Promise.all(fetches.map((request) => answer(endpoint, request)))),
    );
  });

  const load = await inTurn(ROUNDS, {
    search: () => underLoad(serveCommand(uv), searches),
    sdkSearch: () => underLoad([sdk, uv], searches),
    fetch: () => underLoad(serveCommand(uv), fetches),
    sdkFetch: () => underLoad([sdk, uv], fetches),
    bareFetch: () => underLoad([BARE, replies], fetches),
  });
  const start = await inTurn(11, {
    ours: (round) => firstAnswer(serveCommand(uv), searches[round]),
    bare: (round) => firstAnswer([BARE], searches[round]),
  });
  const { latency } = await inTurn(ROUNDS, { latency: (round) => searchLatency(cpp, round) });

  const [official, bare] = ["official SDK", "bare node:http"];
  return [
    {
      work: "search_public_docs on uv",
      unit: "req/s",
      ours: load.search.rate,
      baseline: official,
      theirs: load.sdkSearch.rate,
      atLeast: 1.5,
    },
    {
      work: "fetch_public_doc on uv",
      unit: "req/s",
      ours: load.fetch.rate,
      baseline: official,
      theirs: load.sdkFetch.rate,
      atLeast: 5,
    },
    {
      work: "fetch_public_doc on uv",
      unit: "req/s",
      ours: load.fetch.rate,
      baseline: bare,
      theirs: load.bareFetch.rate,
      atLeast: 0.3,
    },
    { work: "search_public_docs on cpp-docs, one client: median", unit: "ms", ours: latency.median },
    { work: "Its 99th percentile", unit: "ms", ours: latency.p99, limit: 25 },
    {
      work: "Start to first search on uv",
      unit: "ms",
      ours: start.ours.ms,
      baseline: bare,
      theirs: start.bare.ms,
      atMost: 4,
    },
    {
      work: "Peak memory under load on uv",
      unit: "MB",
      ours: Math.max(load.search.megabytes, load.fetch.megabytes),
      baseline: official,
      theirs: Math.max(load.sdkSearch.megabytes, load.sdkFetch.megabytes),
      limit: 130,
    },
  ];
}
