import { posix } from "node:path";
import { groupBy } from "../../group-by.ts";
import { urlPathOf } from "../url-names.ts";
import type {
  ApiReference,
  ApiWords,
  OperationReference,
  OverviewReference,
  SchemaReference,
} from "./api-reference.ts";
import { fieldDescribers, jsonOf, type SchemaPages } from "./describe-fields.ts";
import { describeOperation, describeServer } from "./describe-operation.ts";
import { exampleOf } from "./example-of.ts";
import { isObject, type JsonObject, listOf, objectOf, oneLine, textOf, textsOf } from "./json.ts";
import { type Description, keysOf } from "./open-description.ts";
import { type ReadOperation, serversOf } from "./read-operations.ts";
import { definedSchemes, schemesOf } from "./security.ts";
import { hasParts, shapeReader } from "./shapes.ts";
import { withPageLinks } from "./with-page-links.ts";

/** A longer summary is a sentence about the operation, not its name. */
const MAX_TITLE = 70;
const MAX_NAME = 100;
/** About what a parameter takes in the twin, without its description. */
const LINE_SIZE = 60;

export interface ApiPage {
  readonly reference: ApiReference;
  readonly order: number;
  readonly isInSidebar: boolean;
}

export interface PageOptions {
  readonly folder: string;
  readonly words: ApiWords & { readonly schemas: string; readonly webhooks: string };
  /** Mintlify names an operation's page by its summary. */
  readonly bySummary: boolean;
  readonly hidesInternal?: boolean;
  /** The URL paths that written pages have, which a generated one must leave to them. */
  readonly taken: ReadonlySet<string>;
}

type Part = OperationReference | SchemaReference | OverviewReference;

/** The overview, each tag with its operations, and then the schemas. */
export function apiPages(
  description: Description,
  operations: readonly ReadOperation[],
  options: PageOptions,
): ApiPage[] {
  const { root, file, resolve } = description;
  const {
    folder,
    words: { schemas: schemasTitle, webhooks: webhooksTitle, ...words },
  } = options;
  const freePath = pathGiver(options.taken);
  const pages: ApiPage[] = [];
  const add = (
    path: string,
    title: string,
    text: string | undefined,
    part: Part,
    written: object,
    isInSidebar = true,
  ): void => {
    const reference = { ...part, title, description: text, path, file, words };
    // Only a link within the site can be at fault. With no line, a page stays in the cache when those above it grow.
    const place = /\]\((?!https?:)|href=\\"(?!https?:)/.test(JSON.stringify(reference))
      ? description.placeOf(written)
      : undefined;
    pages.push({
      reference: { ...reference, line: place?.file === file ? place.line : undefined },
      order: pages.length,
      isInSidebar,
    });
  };
  const plain: OverviewReference = { kind: "overview", servers: [], schemes: [] };

  const schemasFolder = freePath(folder, "schemas", true);
  const schemas = new Map<JsonObject, { name: string; path: string }>();
  const schemaPages: SchemaPages = {
    known: (schema) =>
      schemas.get(schema) ?? (definitionName(schema, description) ? schemaPages.make(schema, "") : undefined),
    make(schema, trail) {
      const name = definitionName(schema, description) ?? trail.slice(-MAX_NAME).trim();
      const page = schemas.get(schema) ?? { name, path: `${freePath(schemasFolder, slugOf(name))}.md` };
      schemas.set(schema, page);
      return page;
    },
  };
  for (const [name, written] of Object.entries(
    resolve(root.definitions ?? resolve(root.components).schemas),
  )) {
    // A definition that is only a $ref to its own file is that file's schema.
    const isPointer = isObject(written) && typeof written.$ref === "string" && !written.$ref.startsWith("#");
    const schema = isPointer ? description.target(written) : written;
    if (isObject(schema) && !description.isWithheld(schema) && !schemas.has(schema))
      schemas.set(schema, { name, path: `${freePath(schemasFolder, slugOf(name))}.md` });
  }
  const definedCount = schemas.size;
  const shapeOf = shapeReader(description);
  const describerFor = fieldDescribers(shapeOf, schemaPages);

  const info = objectOf(root.info);
  const schemes = schemesOf(
    Object.fromEntries(Object.keys(definedSchemes(description)).map((name) => [name, []])),
    description,
  );
  const overview = {
    ...plain,
    version: textOf(info.version),
    servers: serversOf(description).map(describeServer),
    schemes,
  };
  add(
    posix.join(folder, "index.md"),
    oneLine(info.title) ?? "API",
    withDocs(textOf(info.description), root),
    overview,
    info,
  );

  const tags = new Map(
    listOf(root.tags)
      .map(objectOf)
      .map((tag) => [textOf(tag.name), tag]),
  );
  const byTag = groupBy(
    operations,
    ({ object, isWebhook }) => textsOf(object.tags)[0] ?? (isWebhook ? "webhooks" : undefined),
  );
  const short = shortener([...byTag.keys()].flatMap((name) => name ?? []));
  for (const name of new Set([undefined, ...tags.keys(), ...byTag.keys()])) {
    const [tag = {}, own = []] = [tags.get(name), byTag.get(name)];
    const inFolder =
      name === undefined ? folder : freePath(folder, slugOf(options.bySummary ? name : short(name)), true);
    if (name !== undefined && (own.length > 0 || tag.description)) {
      const title =
        oneLine(tag["x-displayName"]) ??
        (name === "webhooks" ? webhooksTitle : /\s/.test(name) ? name : sentenceOf(short(name)));
      add(`${inFolder}/index.md`, title, withDocs(textOf(tag.description), tag), plain, tag);
    }
    for (const operation of own) {
      const { title, text, slug } = namesOf(operation, options.bySummary);
      const texts = [text, ...operation.parameters.map(({ object }) => textOf(object.description))];
      const taken = texts.reduce((sum, each) => sum + LINE_SIZE + (each?.length ?? 0), 0);
      const part = describeOperation(operation, { description, shapeOf, fields: describerFor(title, taken) });
      add(
        `${freePath(inFolder, slug)}.md`,
        title,
        withDocs(text, operation.object),
        part,
        operation.object,
        operation.object["x-hidden"] !== true,
      );
    }
  }

  if (schemas.size > 0) add(`${schemasFolder}/index.md`, schemasTitle, undefined, plain, root);
  // A schema's page may give more schemas a page, which this loop then comes to.
  let position = 0;
  for (const [schema, { name, path }] of schemas) {
    const { description: text, ...field } = describerFor(name).describeWhole(schema);
    const code = hasParts(shapeOf(schema)) ? jsonOf(exampleOf(schema, "both", shapeOf), 2) : undefined;
    const sample = code ? { label: words.example, language: "json", code } : undefined;
    add(
      path,
      name,
      text,
      { kind: "schema", schema: field, sample },
      schema,
      position++ < definedCount || definitionName(schema, description) !== undefined,
    );
  }
  return withPageLinks(pages);
}

function namesOf(
  { method, path, object, summary = "", description }: ReadOperation,
  bySummary: boolean,
): { title: string; text?: string; slug: string } {
  const id = oneLine(object.operationId);
  const line = summary.replace(/\s+/g, " ").replace(/(?<!\.)\.$/, "");
  const isName = line !== "" && line.length <= MAX_TITLE;
  const isOnlyName = isName && description?.replace(/\.$/, "") === line;
  const repeats = isName || description?.replace(/\s+/g, " ").includes(line);
  return {
    title: isName ? line : id ? sentenceOf(id) : `${method} ${path}`,
    text: [!repeats && summary, !isOnlyName && description].filter(Boolean).join("\n\n") || undefined,
    slug: slugOf((bySummary && line.toLowerCase()) || id || `${method} ${path}`),
  };
}

function withDocs(text: string | undefined, { externalDocs }: JsonObject): string | undefined {
  const { url, description } = objectOf(externalDocs);
  const address = URL.parse(textOf(url) ?? "")?.href;
  const label = (oneLine(description) ?? address)?.replace(/[[\]\\]/g, "\\$&");
  return [text, address && `[${label}](<${address}>)`].filter(Boolean).join("\n\n") || undefined;
}

/** Of a schema that is a whole file, or stands in a list of definitions. */
function definitionName(schema: JsonObject, { originOf }: Description): string | undefined {
  const origin = originOf(schema);
  const keys = keysOf(origin);
  if (origin && keys.length === 0) return posix.parse(origin.document.file).name;
  return keys.length === 1 || /^(?:schemas|definitions|\$defs)$/.test(keys.at(-2) ?? "")
    ? keys.at(-1)
    : undefined;
}

/** Generators begin every tag with the API's own name and version, as in `Api2010Message`. That tells none apart. */
function shortener(tags: readonly string[]): (tag: string) => string {
  const [common = ""] = /^\p{L}+\d+(?=\p{Lu})/u.exec(tags[0] ?? "") ?? [];
  const isShared = tags.length > 2 && tags.every((tag) => tag.startsWith(common) && tag !== common);
  return (tag) => (isShared && tag.startsWith(common) ? tag.slice(common.length) : tag);
}

function wordsOf(name: string): string[] {
  const apart = name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .replace(/(\p{Lu}{2})(\p{Lu}\p{Ll}{2})/gu, "$1 $2");
  return apart.replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** `updateTreeByID` is "Update tree by ID". */
function sentenceOf(name: string): string {
  const words = wordsOf(name).map((word) => (/^\p{Lu}{2}/u.test(word) ? word : word.toLowerCase()));
  return words.join(" ").replace(/^./u, (letter) => letter.toUpperCase()) || name;
}

function slugOf(name: string): string {
  // A number that opens a file's name would be taken for its order.
  const slug = wordsOf(name)
    .join("-")
    .toLowerCase()
    .replace(/^(\d+)-/, "$1");
  return (
    [...slug]
      .slice(0, /^[ -~]*$/.test(slug) ? MAX_NAME : MAX_NAME / 2)
      .join("")
      .replace(/-$/, "") || "page"
  );
}

/** Gives each page a path, without extension, that no other has. A folder may be one that written pages are in too. */
function pathGiver(
  written: ReadonlySet<string>,
): (folder: string, name: string, isFolder?: boolean) => string {
  const given = new Set<string>();
  const copies = new Map<string, number>();
  return (folder, name, isFolder = false) => {
    const wanted = posix.join(folder, name);
    const isTaken = (path: string): boolean =>
      given.has(urlPathOf(path)) ||
      (!isFolder && written.has(urlPathOf(path))) ||
      /(?:^|\/)(?:index|readme|aux|con|nul|prn)$/.test(path);
    let path = wanted;
    while (isTaken(path)) {
      copies.set(wanted, (copies.get(wanted) ?? 1) + 1);
      path = `${wanted}-${copies.get(wanted)}`;
    }
    given.add(urlPathOf(path));
    return path;
  };
}
