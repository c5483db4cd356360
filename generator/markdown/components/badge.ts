import type { Component } from "../../settings/config/config.ts";
import { capitalised } from "../dialects/callouts.ts";
import { flattened, text } from "../nodes.ts";

export const Badge: Component = ({ attributes, values, children }) => {
  const label = attributes.text ?? attributes.content ?? values[0] ?? capitalised(attributes.type ?? "");
  return { type: "badge", children: children.length > 0 ? flattened(children) : [text(label)] };
};
