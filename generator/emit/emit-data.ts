import type { CorpusPage } from "../../server/contract/corpus.ts";
import { ARTIFACTS } from "../../server/contract/format.ts";
import { type RecordFiles, recordFileSchemas } from "../../server/contract/records.ts";
import { discoveryDocument } from "../../server/conventions/discovery-document.ts";
import { TOOLS } from "../../server/tools/table.ts";
import { unlessEmpty } from "../site/records.ts";
import type { Page, Site } from "../site/site.ts";
import { jsonFile, type OutputFile } from "./output-file.ts";

/** What a server answers from: the settings, the corpus, the typed records and the discovery document. */
export function emitData(site: Site): OutputFile[] {
  const { endpoint } = site;
  const recordNames = Object.keys(recordFileSchemas) as (keyof RecordFiles)[];
  return [
    jsonFile(ARTIFACTS.site, () => site.info),
    jsonFile(ARTIFACTS.corpus, () => ({ pages: site.pages.map(corpusPage) })),
    ...recordNames.map((name) => jsonFile(ARTIFACTS[name], () => site.records()[name])),
    ...(endpoint ? [jsonFile(ARTIFACTS.discovery, () => discoveryDocument(endpoint, TOOLS))] : []),
  ];
}

function corpusPage(page: Page): CorpusPage {
  const { sha256, starts } = page.twin();
  return {
    id: page.id,
    title: page.title,
    description: page.description,
    source: page.source,
    type: page.type,
    status: page.status?.name,
    audience: unlessEmpty(page.frontMatter.audience),
    lastVerified: page.frontMatter.lastVerified?.value,
    productVersion: page.productVersion,
    aliases: unlessEmpty(page.frontMatter.aliases),
    unlisted: page.frontMatter.unlisted || undefined,
    contentHash: sha256,
    children: unlessEmpty(page.children),
    topAnchors: unlessEmpty(page.anchorAliases.get("")),
    sections: page.outline.map(({ anchor, title, depth }, index) => ({
      anchor,
      aliases: unlessEmpty(page.anchorAliases.get(anchor)),
      title,
      depth,
      start: starts[index] ?? 0,
    })),
  };
}
