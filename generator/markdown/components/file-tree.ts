import type { Component } from "../../settings/config/config.ts";

/** Starlight draws a nested list as folders and files. */
export const FileTree: Component = ({ children }) =>
  children.map((child) => (child.type === "list" ? { ...child, data: { className: "file-tree" } } : child));
