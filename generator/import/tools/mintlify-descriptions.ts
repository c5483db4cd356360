import { posix } from "node:path";
import { operationMatcher } from "../../../server/conventions/operations.ts";
import { isOutside, trimSlashes } from "../../site/url-parts.ts";
import { diskIncludes } from "../../sources/disk-includes.ts";
import { apiWords, type OperationFacts } from "../../sources/openapi/api-reference.ts";
import { descriptionPages } from "../../sources/openapi/description-pages.ts";
import { slugOf } from "../../sources/openapi/page-names.ts";
import { DEFAULT_STRINGS } from "../../strings/strings.ts";
import type { SiteYaml } from "../importer.ts";
import { someOf } from "../items.ts";
import { textAt } from "../loose.ts";
import type { Project } from "../project.ts";

const USUAL_FOLDER = "api-reference";

/** An entry of the navigation such as `GET /users`, or `users.json GET /users`. */
export const OPERATION = /^(?:(\S+)\s+)?((?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE|WEBHOOK) \S.*)/i;

export interface Described {
  /** Its own, where Mintlify lets several descriptions share one. */
  readonly folder: string;
  readonly operations: readonly (OperationFacts & { readonly page: string; readonly address: string })[];
}

export interface Descriptions {
  /** Takes a value of `openapi`: a file, or `source` with `directory` and `slug`. */
  add(written: unknown): Described | undefined;
  /** The page of an entry that matches `OPERATION`. */
  pageOf(entry: string, inherited: readonly Described[]): string | undefined;
  /** Gives the settings, and reports the operations that had no page before. */
  finish(): Pick<SiteYaml, "openapi" | "rewrites">;
}

export function mintlifyDescriptions(project: Project): Descriptions {
  const byFile = new Map<string, Described>();
  const picked = new Set<string>();

  const add = (written: unknown): Described | undefined => {
    const source = textAt(written) ?? textAt(written, "source");
    if (!source) return undefined;
    const file = posix.join(".", source);
    if (isOutside(source) || !project.isFile(file)) {
      project.leave(`The API description ${source}`, 'Save it among the pages, and name it under "openapi".');
      return undefined;
    }
    const directory = trimSlashes(textAt(written, "directory") ?? USUAL_FOLDER).toLowerCase();
    const isTaken = [...byFile.values()].some(({ folder }) => folder === directory);
    const folder = isTaken ? `${directory}-${byFile.size + 1}` : directory;
    const addressOf = (page: string, id?: string): string => {
      const address = posix.join(directory, posix.relative(folder, page));
      return id && textAt(written, "slug") === "operationId"
        ? posix.join(posix.dirname(address), `${slugOf(id)}.md`)
        : address;
    };
    const described = byFile.get(file) ?? {
      folder,
      operations: operationsIn(project, file, folder).map((each) => ({
        ...each,
        address: addressOf(each.page, each.operationId),
      })),
    };
    byFile.set(file, described);
    return described;
  };

  return {
    add,
    pageOf(entry, inherited) {
      const [, file, name = ""] = OPERATION.exec(entry) ?? [];
      const among = file ? [add(file) ?? []].flat() : inherited;
      const match = operationMatcher(among.flatMap(({ operations }) => operations));
      const page = match(name.replace(/^webhook\s+/i, ""))[0]?.page;
      if (page) picked.add(page);
      return page;
    },
    finish() {
      for (const [file, { operations }] of byFile) {
        const others = operations.filter(({ page }) => !picked.has(page));
        if (others.length > 0 && others.length < operations.length)
          project.leave(
            `The navigation picks operations from ${file}, but the others get pages too: ${someOf(others.map(({ method, path }) => `${method} ${path}`))}`,
            'To keep one unpublished, give it "x-excluded: true".',
          );
      }
      const all = [...byFile.values()].flatMap(({ operations }) => operations);
      // Of two pages with one address, Mintlify kept only one.
      const used = new Set(all.flatMap(({ page, address }) => (page === address ? page : [])));
      const moved = all.filter(({ address }) => !used.has(address) && used.add(address));
      return {
        openapi: Object.fromEntries([...byFile].map(([file, { folder }]) => [folder, file])),
        rewrites: Object.fromEntries(moved.map(({ page, address }) => [page, address])),
      };
    },
  };
}

/** As a build will name their pages. */
function operationsIn(project: Project, file: string, folder: string): (OperationFacts & { page: string })[] {
  const { pages } = descriptionPages(
    { text: project.text(file) ?? "" },
    file,
    diskIncludes(project.root, "."),
    {
      folder,
      words: apiWords(DEFAULT_STRINGS),
      isFromMintlify: true,
      taken: new Set(),
    },
  );
  return pages.flatMap(({ reference }) =>
    reference.kind === "operation" ? [{ ...reference.facts, page: reference.path }] : [],
  );
}
