import type { Component } from "../../settings/config/config.ts";

/** It only arranged its content, or told the other tool how to treat it. */
export const Wrapper: Component = ({ children }) => children;
