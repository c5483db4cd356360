import * as z from "zod";
import { manifestSchema } from "../../server/contract/manifest.ts";
import { RECORD_SCHEMAS } from "../page-types/page-types.ts";
import { settingsSchema } from "../settings/settings-schema.ts";
import { jsonFile, type OutputFile } from "./output-file.ts";

/** The JSON Schema of each public file, and of site.yaml for editors. As input schemas they allow later fields. */
export function emitSchemas(): OutputFile[] {
  const schemas = { ...RECORD_SCHEMAS, manifest: manifestSchema, settings: settingsSchema };
  return Object.entries(schemas).map(([name, schema]) =>
    jsonFile(`_data/schemas/${name}.json`, () => z.toJSONSchema(schema, { io: "input" })),
  );
}
