import * as z from "zod";
import { TOOLS } from "../tools/table.ts";
import { SetupError } from "./setup-error.ts";
import { SCOPES, type WorkspaceTool } from "./workspace-tool.ts";

export interface RegisteredTool {
  readonly tool: WorkspaceTool;
  /** The schemas that a client sees: the tool's own, with the gate's fields. */
  readonly input: z.ZodObject;
  readonly output: z.ZodObject;
}

const WRITE_ARGUMENTS = {
  idempotency_key: z
    .string()
    .min(1)
    .max(255)
    .describe(
      "A value that you make up for this one action, such as a UUID. Send the same value when you retry, and the action happens only once.",
    ),
};

const RESULT_FIELDS = {
  outcome: z
    .enum(["done", "held"])
    .describe("`held` means that it has not happened yet, and waits for a person."),
  heldReason: z.string().optional(),
};

/** The only tools that can run, by name. */
export function registerTools(tools: readonly WorkspaceTool[]): ReadonlyMap<string, RegisteredTool> {
  const registered = new Map<string, RegisteredTool>();
  for (const tool of tools) {
    const isTaken = registered.has(tool.name) || TOOLS.some(({ name }) => name === tool.name);
    const fault = isTaken ? "has the name of another tool. Rename it." : faultOf(tool);
    if (fault) throw new SetupError(`The tool "${tool.name}" ${fault}`);
    registered.set(tool.name, {
      tool,
      input: (tool.scope === "write" ? tool.input.safeExtend(WRITE_ARGUMENTS) : tool.input).strict(),
      output: tool.output.safeExtend(RESULT_FIELDS),
    });
  }
  return registered;
}

function faultOf({ name, scope, input, output }: WorkspaceTool): string | undefined {
  if (!/^[\w.-]{1,128}$/.test(name))
    return "needs a name of at most 128 letters, digits, dots, dashes and underscores.";
  if (!SCOPES.includes(scope)) return 'needs the scope "read" or "write".';
  const naming = propertyNames(z.toJSONSchema(input, { io: "input" })).find((key) =>
    /work[_-]?space/i.test(key),
  );
  if (naming)
    return `declares the argument "${naming}". The key alone decides the workspace: use context.workspace.`;
  const reserved =
    Object.keys(WRITE_ARGUMENTS).find((key) => key in input.shape) ??
    [...Object.keys(RESULT_FIELDS), "build", "error"].find((key) => key in output.shape);
  return reserved && `declares "${reserved}", which Lockstep adds. Rename or remove it.`;
}

/** At every depth of a JSON Schema. */
function propertyNames(schema: unknown): string[] {
  if (typeof schema !== "object" || !schema) return [];
  const own = "properties" in schema ? Object.keys(schema.properties ?? {}) : [];
  return [...own, ...Object.values(schema).flatMap(propertyNames)];
}
