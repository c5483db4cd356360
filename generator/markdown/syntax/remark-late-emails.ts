import type { Construct } from "micromark-util-types";
import type { Processor } from "unified";

/**
 * remark-gfm looks for email addresses twice: at every word while it parses, and again in the finished tree, which is
 * where GitHub looks. The first reads all prose twice over, so it is left out. This must follow remark-gfm.
 */
export function remarkLateEmails(this: Processor): undefined {
  const extensions = this.data("micromarkExtensions") ?? [];
  const { text = {}, ...others } = extensions.pop() ?? {};
  const kept = Object.entries(text).flatMap(([code, constructs = []]): [string, Construct[]][] => {
    const rest = [constructs].flat().filter(({ name }) => name !== "emailAutolink");
    return rest.length > 0 ? [[code, rest]] : [];
  });
  extensions.push({ ...others, text: Object.fromEntries(kept) });
}
