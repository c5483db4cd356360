import * as z from "zod";
import { continuedField, nextCursorField } from "./cursor.ts";

/** What stands beside a list of matches whose texts may be split between results. */
export const matchFields = {
  total: z.int().describe("How many match in all."),
  note: z.string().optional(),
  continued: continuedField,
  nextCursor: nextCursorField,
};
