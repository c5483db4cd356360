import type { Importer } from "./importer.ts";
import { docusaurus } from "./tools/docusaurus.ts";
import { hugo } from "./tools/hugo.ts";
import { mdbook } from "./tools/mdbook.ts";
import { mintlify } from "./tools/mintlify.ts";
import { mkdocs } from "./tools/mkdocs.ts";
import { starlight } from "./tools/starlight.ts";
import { vitepress } from "./tools/vitepress.ts";

/** The first that finds its settings in a folder reads the project. Hugo's file has the commonest name. */
export const IMPORTERS: readonly Importer[] = [
  docusaurus,
  vitepress,
  starlight,
  mintlify,
  mkdocs,
  mdbook,
  hugo,
];
