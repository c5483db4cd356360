import type { Component } from "../../settings/config/config.ts";

/** Mintlify's steps are components of their own. Starlight's are a numbered list already. */
export const Steps: Component = ({ children }) => {
  const items = children.filter((child) => child.type === "listItem");
  return items.length === children.length
    ? { type: "list", ordered: true, spread: true, children: items }
    : children;
};
