import * as z from "zod";
import { MODERN_REVISION } from "../contract/revisions.ts";
import { type Call, listPage, type Result, readParams } from "./call.ts";
import { CODES, quote, RpcError } from "./rpc-error.ts";

const readSchema = z.object({ uri: z.string() });

export async function listResources(call: Call): Promise<Result> {
  return listPage("resources", await call.features.resources.list(call.context), call);
}

export function listResourceTemplates(call: Call): Result {
  return listPage("resourceTemplates", [call.features.resources.template(call.context)], call);
}

export async function readResource(call: Call): Promise<Result> {
  const { uri } = readParams(readSchema, call);
  const content = await call.features.resources.read(uri, call.context);
  if (content) return { contents: [{ uri, ...content }] };
  throw new RpcError(
    call.revision === MODERN_REVISION ? CODES.invalidParams : CODES.legacyUnknownResource,
    `Resource not found: ${quote(uri)}. "uri" must be one that resources/list gives.`,
    { data: { uri } },
  );
}
