import type { RootContent } from "mdast";
import type { ComponentCall } from "../../settings/config/config.ts";
import { paragraph, strong } from "../nodes.ts";
import { titleOf } from "./title-of.ts";

/** Its title in bold, linked if it leads somewhere, and then its description and content. */
export function Card(call: ComponentCall): RootContent[] {
  const { href, link: url = href, description, subtitle = description, cta } = call.attributes;
  const title = titleOf(call, url);
  const heading = strong(url ? [{ type: "link", url, children: title }] : title);
  const lines = [title.length > 0 ? [heading] : [], call.parseInline(subtitle)].filter(
    (line) => line.length > 0,
  );
  const action = url && cta ? [paragraph([{ type: "link", url, children: call.parseInline(cta) }])] : [];
  return [...lines.map((line) => paragraph(line)), ...call.children, ...action];
}
