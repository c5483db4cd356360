import type { PhrasingContent } from "mdast";
import type { ComponentCall } from "../../settings/config/config.ts";

/** A component's title, in whichever attribute its tool has for one. */
export function titleOf({ attributes, parseInline }: ComponentCall, fallback?: string): PhrasingContent[] {
  const { title, label, header, summary, name } = attributes;
  return parseInline(title ?? label ?? header ?? summary ?? name ?? fallback);
}

/** True for `open`, `open={true}` and `open: true`. */
export function isSet(value: string | undefined): boolean {
  return value !== undefined && !/^(?:false|no|0)$/i.test(value);
}
