import * as z from "zod";
import type { Corpus } from "../../artifacts/corpus.ts";

/*
 * Each page in a result says which edition it is from. The fields are added here, to results and schemas alike, so
 * that no tool can forget them, and a site without editions does not list them.
 */

const PAGE_FIELDS = { docsVersion: z.string().optional(), language: z.string().optional() };

function isPage(fields: object): boolean {
  return "id" in fields && "url" in fields && "source" in fields;
}

export function schemaWithPageFields(schema: z.ZodObject): z.ZodObject {
  const fields = Object.entries(schema.shape).map(([name, field]) => [name, withinField(field)]);
  return z.object({ ...Object.fromEntries(fields), ...(isPage(schema.shape) && PAGE_FIELDS) });
}

function withinField(schema: z.ZodType): z.ZodType {
  const rebuilt = (): z.ZodType => {
    if (schema instanceof z.ZodObject) return schemaWithPageFields(schema);
    if (schema instanceof z.ZodOptional) return withinField(schema.unwrap() as z.ZodType).optional();
    if (schema instanceof z.ZodArray) return z.array(withinField(schema.element as z.ZodType));
    return schema instanceof z.ZodRecord
      ? z.record(z.string(), withinField(schema.valueType as z.ZodType))
      : schema;
  };
  return schema.description ? rebuilt().describe(schema.description) : rebuilt();
}

/** `untranslated` has the ids of the pages whose text is in another language than their edition's. */
export async function withPageFields<Data>(
  data: Data,
  corpus: Corpus,
): Promise<{ readonly data: Data; readonly untranslated: ReadonlySet<string> }> {
  const { byId } = await corpus.pages();
  const { version, language } = corpus.edition ?? {};
  const untranslated = new Set<string>();
  const copy = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(copy);
    if (typeof value !== "object" || value === null) return value;
    const fields = Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, name === "limits" ? inner : copy(inner)]),
    );
    if (!isPage(fields) || "docsVersion" in fields) return fields;
    const id = String(fields.id);
    const page = byId.get(id) ?? byId.get(id.replace(/#[^#]*$/, ""));
    if (page?.originalLanguage) untranslated.add(page.id);
    return Object.assign(fields, {
      docsVersion: version?.name,
      language: page?.originalLanguage ?? language?.code,
    });
  };
  return { data: copy(data) as Data, untranslated };
}
