// An example: each tool is a thin call into the service.
import * as z from "zod";
import { defineWorkspaceTool, type WorkspaceTool } from "../../../server/workspace/library.ts";
import { listFollowups, reply } from "./service.ts";

const listFollowupsTool = defineWorkspaceTool({
  name: "list_followups",
  title: "List follow-ups",
  description: "List the follow-ups that are waiting, oldest first.",
  scope: "read",
  input: z.object({
    limit: z.int().min(1).max(50).default(20),
    cursor: z
      .string()
      .regex(/^\d{1,9}$/)
      .optional()
      .describe("The nextCursor of the previous result."),
  }),
  output: z.object({
    followups: z.array(z.object({ id: z.int(), address: z.string(), subject: z.string() })),
    nextCursor: z.string().optional(),
  }),
  async run({ limit, cursor }, { query, workspace }) {
    const { followups, next } = await listFollowups(query, workspace, Number(cursor ?? 0), limit);
    return { outcome: "done", data: { followups, nextCursor: next?.toString() } };
  },
});

const draftReplyTool = defineWorkspaceTool({
  name: "draft_reply",
  title: "Draft a reply",
  description: "Reply to a contact. Where the workspace asks before sending, the reply is held for a person.",
  scope: "write",
  input: z.object({ to: z.email(), body: z.string().min(1).max(10_000) }),
  output: z.object({ id: z.int().describe("Of the draft when held, else of the message in the outbox.") }),
  async run({ to, body }, { query, workspace }) {
    const result = await reply(query, workspace, to, body);
    if (result.state === "refused") return { outcome: "refused", reason: result.reason };
    if (result.state === "sent") return { outcome: "done", data: { id: result.id } };
    return { outcome: "held", data: { id: result.id }, reason: "This workspace asks before sending." };
  },
});

export const FOLLOW_UP_TOOLS: readonly WorkspaceTool[] = [listFollowupsTool, draftReplyTool];
