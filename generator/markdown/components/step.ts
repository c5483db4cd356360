import type { ListItem } from "mdast";
import type { Component } from "../../settings/config/config.ts";
import { Card } from "./card.ts";

export const Step: Component = (call) => ({
  type: "listItem",
  spread: true,
  children: Card(call) as ListItem["children"],
});
