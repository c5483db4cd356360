import { type Corpus, openCorpus } from "../../server/artifacts/corpus.ts";
import { loadSnapshot } from "../../server/node/load-snapshot.ts";
import { Refusal } from "../refusal.ts";

/** Opens a build as the server does, so that a command searches what an agent would. */
export async function openBuild(folder: string): Promise<Corpus> {
  try {
    return await openCorpus(await loadSnapshot(folder), console.error);
  } catch (error) {
    throw new Refusal(`Cannot open the build in ${folder}. ${(error as Error).message}`, 1);
  }
}
