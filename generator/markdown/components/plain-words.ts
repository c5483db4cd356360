import type { Component } from "../../settings/config/config.ts";
import { text } from "../nodes.ts";

/** Learn's words that are not to be translated, and an icon, of which only the label says anything. */
export const PlainWords: Component = ({ attributes }) => text(attributes.text ?? attributes.label ?? "");
