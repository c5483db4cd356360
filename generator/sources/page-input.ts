export interface PageInput {
  /** Where the page stands in the site's tree of files. Only a mount makes it differ from `source`. */
  readonly path: string;
  /** The file, relative to the content folder. */
  readonly source: string;
  /** Decoded, with `\n` line ends and no BOM. */
  readonly text: string;
  /** True for a folder's own page, which is not a record unless its front matter says so. */
  readonly ownsFolder: boolean;
}

/** Parsing's only view of the disk, so that a cache can see all that a result depends on. */
export interface Includes {
  /** `include_root`, relative to the content folder: `.` by default. */
  readonly root: string;
  /** `file` is relative to the content folder. The text is normalised like a page's. */
  read(file: string): { readonly text: string } | { readonly problem: "missing" | "outside" | "unreadable" };
}
