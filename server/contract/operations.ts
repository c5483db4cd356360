import * as z from "zod";
import { pageRefSchema } from "./records.ts";

const parameterSchema = z.object({
  name: z.string(),
  in: z.enum(["path", "query", "header", "cookie"]),
  type: z.string().describe("As the page shows it, such as `string<uuid>[]`."),
  required: z.boolean(),
});

export const operationSchema = pageRefSchema.extend({
  description: z.string(),
  method: z.string().describe("In capitals."),
  path: z.string().describe("As the description has it. A webhook's is its name."),
  operationId: z.string().optional(),
  tags: z.array(z.string()),
  deprecated: z.boolean().optional(),
  webhook: z.boolean().optional(),
  servers: z.array(z.string()).describe("With the default of each variable."),
  parameters: z.array(parameterSchema),
});

/** `_data/operations.json`, which only a site with an API description has. */
export const operationsFileSchema = z.object({ operations: z.array(operationSchema) });

export type Operation = z.infer<typeof operationSchema>;
