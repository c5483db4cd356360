import { HOME_ID } from "./page-paths.ts";

/** An edition's pages have its prefix before their ids, and its home page has the prefix for an id. */
export function fullId(prefix: string, id: string): string {
  if (!prefix) return id;
  return id === HOME_ID ? prefix : `${prefix}/${id}`;
}

/** The id that a page has in every edition. */
export function idWithin(prefix: string, id: string): string {
  return prefix ? id.slice(prefix.length + 1) || HOME_ID : id;
}

/** Where an edition has one of the `_data` files. The default edition's are at the top, whatever its prefix. */
export function dataFileOf(
  edition: { readonly prefix: string; readonly isDefault: boolean } | undefined,
  file: string,
): string {
  return !edition || edition.isDefault ? file : `${edition.prefix}/${file}`;
}
