import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { shared } from "./needs.ts";

/** `(definition, value) => errors`, for one of the official schemas. */
export function officialSchema(name) {
  const schema = JSON.parse(readFileSync(join(shared, "spec/schemas", `${name}.json`), "utf8"));
  const ajv = addFormats(new (schema.$defs ? Ajv2020 : Ajv)({ strict: false })).addSchema(schema, "root");
  return (definition, value) => {
    const validate = ajv.getSchema(`root#/${schema.$defs ? "$defs" : "definitions"}/${definition}`);
    return validate(value) ? [] : validate.errors;
  };
}

export function errorsAgainst(schema, value) {
  const validate = addFormats(new Ajv2020()).compile(schema);
  return validate(value) ? [] : validate.errors;
}
