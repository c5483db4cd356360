import * as z from "zod";
import { type Call, findNamed, invalidParams, type Result, readParams } from "./call.ts";
import { quote } from "./rpc-error.ts";

const MAX_VALUES = 100;

const completeSchema = z.object({
  ref: z.discriminatedUnion("type", [
    z.object({ type: z.literal("ref/prompt"), name: z.string() }),
    z.object({ type: z.literal("ref/resource"), uri: z.string() }),
  ]),
  argument: z.object({ name: z.string(), value: z.string() }),
});

export async function complete(call: Call): Promise<Result> {
  const values = await candidates(call);
  return {
    completion: {
      values: values.slice(0, MAX_VALUES),
      total: values.length,
      hasMore: values.length > MAX_VALUES,
    },
  };
}

async function candidates(call: Call): Promise<readonly string[]> {
  const { ref, argument } = readParams(completeSchema, call);
  const { features, context } = call;
  if (ref.type === "ref/prompt") {
    const prompt = findNamed("prompt", features.prompts, ref.name);
    return (await prompt.complete?.(argument.name, argument.value, context)) ?? [];
  }
  const { uriTemplate } = features.resources.template(context);
  if (ref.uri !== uriTemplate) {
    throw invalidParams(`Unknown template ${quote(ref.uri)}. "ref.uri" must be "${uriTemplate}".`);
  }
  return features.resources.complete(argument.value, context);
}
