import type * as z from "zod";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** What a page has in a result on a site with editions. */
const PAGE_FIELDS = [
  "id",
  "title",
  "url",
  "source",
  "type",
  "status",
  "lastVerified",
  "docsVersion",
  "language",
];

/**
 * With editions, the list of tools is too long unless a schema gives the fields of a page once, and refers to them.
 * Other sites' schemas come back as they were, since one without references is easier on a client.
 */
export function sharePageFields(schema: JsonSchema): JsonSchema {
  let pages = 0;
  const shared = JSON.stringify(schema, (key, value: JsonSchema | undefined) => {
    const fields = value?.properties;
    if (key === "" || !fields || !PAGE_FIELDS.every((name) => name in fields)) return value;
    pages++;
    const own = Object.entries(fields).filter(([name]) => !PAGE_FIELDS.includes(name));
    return { $ref: "#/$defs/page", properties: own.length > 0 ? Object.fromEntries(own) : undefined };
  });
  if (pages < 2) return schema;
  const properties = Object.fromEntries(PAGE_FIELDS.map((name) => [name, { type: "string" }]));
  return { ...JSON.parse(shared), $defs: { page: { type: "object", properties } } };
}
