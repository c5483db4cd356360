import type { Component } from "../../settings/config/config.ts";

/** Mintlify's steps are components of their own. Starlight's are a numbered list already. */
export const Steps: Component = ({ children }) => {
  const data = { className: "stages" };
  const items = children.filter((child) => child.type === "listItem");
  if (items.length === children.length)
    return { type: "list", ordered: true, spread: true, children: items, data };
  return children.map((child) =>
    child.type === "list" && child.ordered && child.start === 1 ? { ...child, data } : child,
  );
};
