import type { Component } from "../../settings/config/config.ts";
import { codeGroup, groupTabs } from "../dialects/tabs.ts";

export const CodeGroup: Component = ({ children }) => groupTabs(codeGroup(children));
