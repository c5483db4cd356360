import type { Markup } from "./templates/markup.ts";

/** The URLs of the theme's own files. */
export interface AssetUrls {
  readonly stylesheet: string;
  readonly themeScript: string;
  readonly siteScript: string;
  /** What only some sites need. */
  readonly moreStyles: readonly string[];
  readonly moreScripts: readonly string[];
  /** The tags of `theme.head`. */
  readonly ownHead: readonly Markup[];
  /** For the pages that have formulas. */
  readonly mathStyles?: string;
  readonly favicon: string;
  readonly redirectScript?: string;
  readonly diagrams?: { readonly script: string; readonly mermaid: string };
}
