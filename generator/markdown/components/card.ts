import type { RootContent } from "mdast";
import type { Component } from "../../settings/config/config.ts";
import { asBlocks } from "../nodes.ts";
import { TitledContent } from "./titled-content.ts";

export const Card: Component = (call) => box("card", asBlocks(TitledContent(call, "card-title")));

/** Cards stand side by side. Anything else that was in columns reads from top to bottom. */
export const CardGrid: Component = ({ children }) =>
  children.length > 1 && children.every(isCard) ? box("card-grid", children) : children;

function box(className: string, children: RootContent[]): RootContent {
  return { type: "part", children, data: { className, hProperties: { className: [className] } } };
}

function isCard({ data }: RootContent): boolean {
  return data?.className === "card";
}
