import { type Command, InvalidArgumentError } from "commander";
import { Refusal } from "../refusal.ts";
import { DEPTH, type Outcome, runQueries, scoresOf } from "./evaluate/score-queries.ts";

interface Flags {
  readonly site: string;
  readonly minMrr?: number;
  readonly json?: boolean;
}

const EXAMPLES = `
Each line of the file is a query, and the files of the pages that answer it:
  {"query": "rotate a key", "kind": "keyword", "relevant": ["guides/keys.md"]}

Examples:
  lockstep eval queries.jsonl
  lockstep eval queries.jsonl --site public --min-mrr 0.8

Exit codes: 0 scored, 1 below --min-mrr or the build cannot be opened, 2 wrong usage.`;

export function addEvalCommand(program: Command): void {
  program
    .command("eval")
    .description("score a build's search on your own questions")
    .argument("<queries>", "a file of JSON lines")
    .option("--site <dir>", "the build", "dist")
    .option("--min-mrr <score>", "fail below this mean reciprocal rank", fraction)
    .option("--json", "print the scores and failures as JSON")
    .addHelpText("after", EXAMPLES)
    .action(runEval);
}

async function runEval(file: string, { site, minMrr = 0, json }: Flags): Promise<void> {
  const [{ openBuild }, { readQueries }] = await Promise.all([
    import("./open-build.ts"),
    import("./evaluate/read-queries.ts"),
  ]);
  const corpus = await openBuild(site);
  const queries = await readQueries(file, (await corpus.pages()).all, console.error);
  const searcher = await corpus.searcher();
  const outcomes = await runQueries(queries, async (query) =>
    (await searcher.search(query, { limit: DEPTH })).hits.map(({ pageId }) => pageId),
  );
  const scores = scoresOf(outcomes);
  const failures = outcomes.filter(({ rank }) => !rank || rank > 5);
  if (json) console.log(JSON.stringify({ ...scores, failures }, null, 2));
  else console.log([...scoreTable(outcomes), ...failureList(failures)].join("\n"));
  if (Math.fround(scores.mrr) < Math.fround(minMrr)) {
    throw new Refusal(`MRR is ${scores.mrr.toFixed(3)}, which is below --min-mrr ${minMrr}.`, 1);
  }
}

function scoreTable(outcomes: readonly Outcome[]): string[] {
  const kinds = [...new Set(outcomes.flatMap(({ kind }) => kind || []))];
  const width = Math.max("Kind".length, ...kinds.map((kind) => kind.length));
  const line = (name: string, cells: readonly string[]): string =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(11)).join("");
  const row = (name: string, some: readonly Outcome[]): string => {
    const { queries, mrr, successAt1, successAt5 } = scoresOf(some);
    return line(name, [String(queries), ...[mrr, successAt1, successAt5].map((score) => score.toFixed(3))]);
  };
  return [
    line("Kind", ["Queries", `MRR@${DEPTH}`, "Success@1", "Success@5"]),
    ...kinds.map((name) =>
      row(
        name,
        outcomes.filter(({ kind }) => kind === name),
      ),
    ),
    row("All", outcomes),
  ];
}

function failureList(failures: readonly Outcome[]): string[] {
  if (failures.length === 0) return ["", "Every query has an answer in its first five hits."];
  return [
    "",
    "No answer in the first five hits:",
    ...failures.flatMap(({ line, query, rank, relevant, found }) => [
      `  line ${line}: ${JSON.stringify(query)} (${rank ? `rank ${rank}` : `not in the top ${DEPTH}`})`,
      `    wanted ${relevant.join(" or ")}; got ${found.slice(0, 3).join(", ") || "nothing"}`,
    ]),
  ];
}

function fraction(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.8.");
}
