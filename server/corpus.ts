import { type CorpusPage, corpusSchema } from "./contract/corpus.ts";
import { ARTIFACTS } from "./contract/format.ts";
import { twinFileOf } from "./contract/page-paths.ts";
import { type RecordFiles, recordFileSchemas } from "./contract/records.ts";
import { openSearch } from "./contract/search/open-search.ts";
import type { Searcher } from "./contract/search/search-types.ts";
import { type SiteInfo, siteInfoSchema } from "./contract/site-info.ts";
import type { Snapshot } from "./snapshot.ts";

export interface PageTable {
  /** In navigation order. */
  readonly all: readonly CorpusPage[];
  readonly byId: ReadonlyMap<string, CorpusPage>;
}

/** One build, opened. Each part is parsed on first use and then kept, so a preview pays only for what it shows. */
export interface Corpus {
  readonly build: string;
  readonly snapshot: Snapshot;
  readonly site: SiteInfo;
  pages(): Promise<PageTable>;
  twin(id: string): Promise<string>;
  records<Name extends keyof RecordFiles>(name: Name): Promise<RecordFiles[Name]>;
  searcher(): Promise<Searcher>;
}

export async function openCorpus(snapshot: Snapshot, notify: (notice: string) => void): Promise<Corpus> {
  const decoder = new TextDecoder();
  const readText = async (path: string): Promise<string> => {
    const file = snapshot.file(path);
    if (!file) throw new Error(`${path} is missing from the build.`);
    return decoder.decode(await file.read());
  };
  const readJson = async (path: string): Promise<unknown> => JSON.parse(await readText(path));
  const opened = new Map<string, Promise<unknown>>();
  const once = <Part>(name: string, open: () => Promise<Part>): Promise<Part> => {
    if (!opened.has(name)) opened.set(name, open());
    return opened.get(name) as Promise<Part>;
  };

  return {
    build: snapshot.build,
    snapshot,
    site: siteInfoSchema.parse(await readJson(ARTIFACTS.site)),
    pages: () =>
      once("pages", async () => {
        const { pages } = corpusSchema.parse(await readJson(ARTIFACTS.corpus));
        return { all: pages, byId: new Map(pages.map((page) => [page.id, page])) };
      }),
    twin: (id) => readText(twinFileOf(id)),
    records: <Name extends keyof RecordFiles>(name: Name) =>
      once(
        name,
        async () => recordFileSchemas[name].parse(await readJson(ARTIFACTS[name])) as RecordFiles[Name],
      ),
    searcher: () => once("searcher", () => openSearch(readText, notify)),
  };
}
