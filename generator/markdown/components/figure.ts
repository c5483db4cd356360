import type { RootContent } from "mdast";
import type { Component } from "../../settings/config/config.ts";
import { sizeOf } from "../html/clean-tag.ts";
import { paragraph } from "../nodes.ts";

export const Figure: Component = ({ attributes, children, parseInline }) => {
  const {
    src,
    source: url = src,
    alt = attributes["alt-text"],
    title,
    caption = title,
    type,
    hint,
  } = attributes;
  const fallback = caption ?? (type === "icon" ? "Icon" : "");
  const image: RootContent[] = url
    ? [paragraph([{ type: "image", url, alt: alt ?? fallback, data: { size: sizeOf(attributes) } }])]
    : [];
  const lines = [...new Set([hint, title, caption])].map(parseInline).filter((line) => line.length > 0);
  return [...image, ...children, ...lines.map((line) => paragraph(line))];
};
