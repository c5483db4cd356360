import * as z from "zod";
import { snakeCase } from "./setting-values.ts";

export interface KeyReport {
  /** Told of each key that the schema lacks. It is then left out. */
  unknown(written: readonly PropertyKey[], known: readonly string[]): void;
  /** Told of each key that is there twice, in two spellings. */
  repeated(written: readonly PropertyKey[]): void;
  /** Told how the key at each path of the result was written. */
  spelt(path: readonly PropertyKey[], written: readonly PropertyKey[]): void;
}

/** Gives keys the schema's own spelling, and drops those that were left blank. */
export function respellSettings(
  value: unknown,
  schema: z.core.$ZodType,
  report: KeyReport,
  path: readonly PropertyKey[] = [],
  written: readonly PropertyKey[] = [],
): unknown {
  const forms = formsOf(schema);
  if (Array.isArray(value)) {
    const list = forms.find((form) => form instanceof z.ZodArray);
    if (!list) return value;
    return value.map((item, index) =>
      respellSettings(item, list.element, report, [...path, index], [...written, index]),
    );
  }
  const object = forms.find((form) => form instanceof z.ZodObject);
  if (!object || typeof value !== "object" || value === null) return value;

  const known = Object.keys(object.shape);
  const respelt: Record<string, unknown> = {};
  for (const [typed, inner] of Object.entries(value)) {
    const key = known.find((name) => squeeze(name) === squeeze(typed));
    if (key === undefined) {
      if (typed !== "$schema") report.unknown([...written, typed], known);
    } else if (key in respelt) {
      report.repeated([...written, typed]);
    } else if (!isBlank(inner)) {
      report.spelt([...path, key], [...written, typed]);
      respelt[key] = respellSettings(inner, object.shape[key], report, [...path, key], [...written, typed]);
    }
  }
  return respelt;
}

function formsOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(formsOf);
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? formsOf(schema.unwrap()) : [schema];
}

function squeeze(key: string): string {
  return snakeCase(key).replaceAll("_", "");
}

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === "string" && /^(?:~|null)?$/.test(value.trim()));
}
