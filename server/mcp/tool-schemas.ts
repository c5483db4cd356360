import * as z from "zod";
import { remember } from "../memo/remember.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const STRING = { type: "string" } as const;

export const inputSchemaOf = remember((input: z.ZodObject) => jsonSchema(input, "input"));

/**
 * Every conversation pays for the list of tools, so a result's schema gives only the names and types of its fields.
 * The official 1.x client checks a failure against it too, so it admits `error` in place of the rest.
 */
export const outputSchemaOf = remember((output: z.ZodObject): JsonSchema => {
  const { properties, required = [] } = jsonSchema(output, "output");
  const fields = namesAndTypes({ properties }).properties;
  return {
    type: "object",
    properties: { build: STRING, warning: STRING, nearest: { type: "array" }, ...fields, error: STRING },
    required: ["build"],
    ...(required.length > 0 && { anyOf: [{ required }, { required: ["error"] }] }),
  };
});

/** For a tool whose result has a shape that someone else has laid down. */
export const exactSchemaOf = remember((output: z.ZodObject) => jsonSchema(output, "output"));

function jsonSchema(schema: z.ZodObject, io: "input" | "output"): JsonSchema {
  // 2020-12 is MCP's default dialect, and naming it trips validators that only know draft 7.
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, override: dropSafeBounds });
  return rest;
}

/** Zod states that every integer is one that JavaScript can hold. */
function dropSafeBounds({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

function namesAndTypes(schema: JsonSchema): JsonSchema {
  const { description: _text, required: _required, propertyNames: _keys, enum: _values, ...kept } = schema;
  const { properties, items, additionalProperties, anyOf } = kept;
  const inner = (each: unknown): JsonSchema | undefined =>
    typeof each === "object" ? namesAndTypes(each as JsonSchema) : undefined;
  return {
    ...kept,
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, inner(each) ?? each])),
    items: inner(items),
    additionalProperties: inner(additionalProperties),
    anyOf: anyOf?.map(namesAndTypes),
  };
}
