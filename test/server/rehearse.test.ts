import { beforeAll, expect, test, vi } from "vitest";
import { openCorpus } from "../../server/artifacts/corpus.ts";
import { loadSnapshot } from "../../server/node/load-snapshot.ts";
import { rehearse } from "../../server/node/rehearse.ts";
import { buildSite } from "../support/cli.ts";

let open;

beforeAll(async () => {
  const pages = Array.from({ length: 45 }, (_, n) => [
    `page-${n}.md`,
    `---\ndescription: ${"Parcels wait in a depot. ".repeat(200)}\n---\n# Shipping ${n}\n\nSend ${"parcel ".repeat(n)}.`,
  ]);
  const { dist } = await buildSite(Object.fromEntries(pages));
  open = async () => openCorpus(await loadSnapshot(dist), console.error);
});

test("a rehearsal changes no later answer, and a description too long for a query does not stop it", async () => {
  const [fresh, rehearsed] = [await open(), await open()];
  const search = vi.spyOn(await rehearsed.searcher(), "search");
  await rehearse(rehearsed, async () => true);
  expect(search).toHaveBeenCalledTimes(6);
  for (const query of ["parcel", "shiping depot"]) {
    const answer = async (corpus) => (await corpus.searcher()).search(query, { limit: 8 });
    expect(await answer(rehearsed)).toEqual(await answer(fresh));
  }
});

test("a rehearsal ends when it is told to", async () => {
  const corpus = await open();
  const search = vi.spyOn(await corpus.searcher(), "search");
  await rehearse(corpus, async () => search.mock.calls.length < 1);
  expect(search).toHaveBeenCalledTimes(1);
});
