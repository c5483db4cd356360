import type { Component } from "../../settings/config/config.ts";

export const Include: Component = ({ attributes, values, include }) =>
  include(attributes.file ?? attributes.path ?? values[0] ?? "");
