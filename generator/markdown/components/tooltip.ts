import type { Component } from "../../settings/config/config.ts";
import { flattened, inlineElement } from "../nodes.ts";

export const Tooltip: Component = ({ attributes, children }) => {
  const title = [attributes.headline, attributes.tip ?? attributes.text].filter(Boolean).join(": ");
  return inlineElement("abbr", flattened(children), { title });
};
