import type { Component } from "../../settings/config/config.ts";
import { flattened, paragraph } from "../nodes.ts";

/** The details around it take this paragraph for their title. */
export const Summary: Component = ({ children }) => paragraph(flattened(children), "summary");
