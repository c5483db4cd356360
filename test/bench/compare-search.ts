import { join } from "node:path";
import MiniSearch from "minisearch";
import { readQueries } from "../../generator/cli/evaluate/read-queries.ts";
import { DEPTH, runQueries } from "../../generator/cli/evaluate/score-queries.ts";
import { openBuild } from "../../generator/cli/open-build.ts";
import { SEARCH_ENTRY } from "../../server/search/index-files.ts";

/** The outcome of each labelled query of a corpus, for Lockstep and for the baseline on the same text. */
export async function compareSearch(dist, corpusRoot) {
  const corpus = await openBuild(dist);
  const queries = await readQueries(
    join(corpusRoot, "queries.jsonl"),
    (await corpus.pages()).all,
    console.warn,
  );
  const searcher = await corpus.searcher();
  const json = async (path) => JSON.parse(new TextDecoder().decode(await corpus.snapshot.file(path).read()));
  const baseline = vitePressIndex((await Promise.all((await json(SEARCH_ENTRY)).texts.map(json))).flat());
  return {
    lockstep: await runQueries(queries, async (query) =>
      (await searcher.search(query, { limit: DEPTH })).hits.map((hit) => hit.pageId),
    ),
    baseline: await runQueries(queries, async (query) => [
      ...new Set(baseline.search(query).map((hit) => hit.pageId)),
    ]),
  };
}

/** MiniSearch as VitePress sets it up: one document a section, with the headings above it as `titles`. */
function vitePressIndex(pages) {
  const sections = new Map();
  for (const page of pages) {
    const trail = [];
    for (const { anchor, title, depth, text, code } of page.sections) {
      trail.length = depth - 1;
      const id = `${page.id}#${anchor}`;
      const fresh = { id, pageId: page.id, title: title || page.title, titles: trail.join(" "), text: "" };
      const section = sections.get(id) ?? fresh;
      section.text += ` ${text} ${code}`;
      sections.set(id, section);
      trail.push(section.title);
    }
  }
  const index = new MiniSearch({
    fields: ["title", "titles", "text"],
    storeFields: ["pageId"],
    searchOptions: { fuzzy: 0.2, prefix: true, boost: { title: 4, text: 2, titles: 1 } },
  });
  index.addAll([...sections.values()]);
  return index;
}
