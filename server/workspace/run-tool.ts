import type { Query } from "./database.ts";
import type { WorkspaceContext, WorkspaceResult, WorkspaceTool } from "./workspace-tool.ts";

export type CheckedResult = WorkspaceResult<Record<string, unknown>>;

/** Comments nest in PostgreSQL, so one that opens another could hide the first word. Such a comment does not match. */
const PREAMBLE = /^(?:[\s(]|--[^\n\r]*[\n\r]|\/\*(?:(?!\/\*|\*\/)[\s\S])*\*\/)*/;

/** None of these can end the transaction, change the schema, or empty a table past its policy as TRUNCATE does. */
const DATA_STATEMENT = /^(?:select|insert|update|delete|merge|with|values|table)\b/i;

/** Runs a tool with a `query` that ends with it, so that nothing it leaves behind can run in a later caller's session. */
export async function runTool(
  tool: WorkspaceTool,
  input: Record<string, unknown>,
  context: WorkspaceContext,
  timeoutMs: number,
): Promise<CheckedResult> {
  let isOpen = true;
  let lastStatement: Promise<unknown> = Promise.resolve();
  const query: Query = <Row>(sql: string, values?: readonly unknown[]) => {
    const rows = lastStatement.then(() => {
      if (!isOpen) throw new Error("The call has ended, and its transaction with it.");
      if (!DATA_STATEMENT.test(sql.replace(PREAMBLE, ""))) {
        throw new Error("A tool may run only SELECT, INSERT, UPDATE, DELETE, MERGE, WITH, VALUES and TABLE.");
      }
      return context.query<Row>(sql, values);
    });
    lastStatement = rows.catch(() => {});
    return rows;
  };
  const finished = async (): Promise<CheckedResult> => {
    const result = await tool.run(input, Object.freeze({ ...context, query }));
    await lastStatement;
    return checked(tool, result);
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  const timedOut = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`The tool took more than ${timeoutMs} ms.`)), timeoutMs);
  });
  try {
    return await Promise.race([finished(), timedOut]);
  } finally {
    isOpen = false;
    clearTimeout(timer);
    await lastStatement;
  }
}

/** The form that a retry will read back, so that both answers are the same. */
function checked(tool: WorkspaceTool, result: CheckedResult): CheckedResult {
  if (!["done", "held", "refused"].includes(result?.outcome)) {
    throw new Error('A tool must return an outcome of "done", "held" or "refused".');
  }
  const data = result.outcome === "refused" ? undefined : tool.output.parse(result.data);
  return JSON.parse(JSON.stringify({ ...result, data }));
}
