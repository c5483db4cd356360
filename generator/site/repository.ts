import { existsSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { fileUrl } from "../../server/conventions/page-paths.ts";
import { relativePath } from "../files/real-path.ts";
import { decodeUrlPart, encodeLoosely } from "./url-parts.ts";

/** A folder's address on GitHub, GitLab, Bitbucket or Gitea: the repository, a view, the branch and the folder. */
const FOLDER_ADDRESS =
  /^(https?:\/\/[^/]+\/.+?)\/((?:-\/)?(?:tree|blob|edit)|src(?:\/branch)?)\/([^/]+)(?:\/(.*))?$/;

export interface Repository {
  /** `file` is relative to the content folder. Absent if it lies above the repository. */
  address(file: string, view: "blob" | "edit"): string | undefined;
}

/** `revision` takes the place of the branch that the address names. */
export function repositoryAt(repoUrl: string, contentFolder: string, revision?: string): Repository {
  const url = encodeLoosely(repoUrl).replace(/(?:\.git)?\/?$/, "");
  const [, root = url, written, branch = "main", folder = ""] = FOLDER_ADDRESS.exec(url) ?? [];
  const base = written ? decodeUrlPart(folder) : folderInCheckout(contentFolder);
  return {
    address(file, view) {
      const path = posix.join(base, file);
      if (/^\.\.(?:\/|$)/.test(path)) return undefined;
      const step = written?.startsWith("src") ? written : `${written?.startsWith("-") ? "-/" : ""}${view}`;
      return fileUrl(`${root}/${step}/${revision ? encodeLoosely(revision) : branch}/`, path);
    },
  };
}

function folderInCheckout(contentFolder: string): string {
  for (let folder = contentFolder; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return relativePath(folder, contentFolder);
  }
  return "";
}
