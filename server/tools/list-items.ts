import * as z from "zod";
import type { CorpusPage } from "../contract/corpus.ts";
import { listedPage, listedPageSchema, refBullet } from "./page-ref.ts";
import { howToContinue, nextCursorField, openCursor } from "./paging/cursor.ts";
import { takePiece, valuesOf, wholeEntry } from "./paging/take-piece.ts";
import { success } from "./result.ts";
import type { CallContext, ToolResult } from "./server-features.ts";

export const itemsSchema = z.object({
  items: z.array(listedPageSchema).optional().describe("Without `id`: what this tool can give."),
  total: z.int().optional().describe("How many items there are in all."),
  note: z.string().optional(),
  nextCursor: nextCursorField,
});

type Listable = Pick<CorpusPage, "id" | "title" | "description" | "source" | "type">;

/** The answer of a tool that was called without `id`. */
export function listItems(
  pages: readonly Listable[],
  { tool, note, cursor }: { tool: string; note: string; cursor: string | undefined },
  context: CallContext,
): ToolResult<z.infer<typeof itemsSchema>> {
  const paging = openCursor(cursor, context.corpus.build, [tool]);
  if (paging.isError) return paging;
  const piece = takePiece(pages, paging.from, (page) => wholeEntry(listedPage(page, context)));
  const items = valuesOf(piece);
  const nextCursor = paging.cursorAt(piece.next);
  return success(
    { items, total: pages.length, note, nextCursor },
    note,
    items.map((item) => refBullet(item)).join("\n"),
    howToContinue(nextCursor),
  );
}
