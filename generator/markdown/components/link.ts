import type { Component } from "../../settings/config/config.ts";
import { flattened, phrasing } from "../nodes.ts";
import { titleOf } from "./title-of.ts";

export const Link: Component = (call) => {
  const { to, href, url, variant = "primary" } = call.attributes;
  const button = variant === "primary" ? "button button-primary" : "button";
  return {
    type: "link",
    url: to ?? href ?? url ?? "",
    children: call.children.length > 0 ? phrasing(flattened(call.children)) : titleOf(call),
    data: { className: call.name.endsWith("button") ? button : undefined },
  };
};
