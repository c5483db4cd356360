import * as z from "zod";
import { type Call, findNamed, invalidParams, listPage, type Result, readParams } from "./call.ts";

const getSchema = z.object({ arguments: z.record(z.string(), z.string()).nullish() });

export function listPrompts(call: Call): Result {
  const prompts = call.features.prompts.map((prompt) => ({
    name: prompt.name,
    title: prompt.title(call.context.corpus.site.name),
    description: prompt.description,
    arguments: prompt.arguments,
  }));
  return listPage("prompts", prompts, call);
}

export async function getPrompt(call: Call): Promise<Result> {
  const prompt = findNamed("prompt", call.features.prompts, call.params.name);
  const input = readParams(getSchema, call).arguments ?? {};
  const missing = prompt.arguments.find(({ name, required }) => required && !input[name]?.trim());
  if (missing) throw invalidParams(`The prompt ${prompt.name} needs the argument "${missing.name}".`);
  const text = await prompt.render(input, call.context);
  return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
