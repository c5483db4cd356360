import { slug } from "github-slugger";
import type { ListItem } from "mdast";
import type { Component } from "../../settings/config/config.ts";
import { emptyAnchor } from "../html/clean-tag.ts";
import { phrasing } from "../nodes.ts";
import { TitledContent } from "./titled-content.ts";

/** An item of the steps around it. As in Mintlify, a link can lead to its title. */
export const Step: Component = (call) => {
  const children = TitledContent(call) as ListItem["children"];
  const [title] = children;
  const { id = slug(call.attributes.title ?? "") } = call.attributes;
  if (id && title?.type === "paragraph") title.children.unshift(...phrasing([emptyAnchor(id)]));
  return { type: "listItem", spread: true, children };
};
