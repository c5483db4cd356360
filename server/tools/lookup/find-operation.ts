import type { Corpus } from "../../artifacts/corpus.ts";
import type { CorpusPage } from "../../contract/corpus.ts";
import { operationMatcher } from "../../conventions/operations.ts";
import { remember } from "../../memo/remember.ts";

const matcherOf = remember(async (corpus: Corpus) => {
  const { byId } = await corpus.pages();
  return operationMatcher(
    [...byId.values()].flatMap((page) => (page.operation ? [{ ...page.operation, page }] : [])),
  );
});

/** The page of `PUT /trees/{id}`, of a real request such as `put /v1/trees/42`, or of an `operationId`. */
export async function findOperation(reference: string, corpus: Corpus): Promise<CorpusPage | undefined> {
  return (await matcherOf(corpus))(reference)[0]?.page;
}
