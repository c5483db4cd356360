import type { Node } from "mdast";
import type { Pluggable, PluggableList, Plugin } from "unified";
import type { VFile } from "vfile";
import { draftOf } from "./page-draft.ts";

/** The config's plugins as they are, each after a step that notes its name for the message should it throw. */
export function namedPlugins(key: string, plugins: PluggableList): PluggableList {
  const named = plugins.flatMap((plugin, index) => [noting(`${nameOf(plugin)}(${key}[${index}])`), plugin]);
  return named.length > 0 ? [...named, noting(undefined)] : [];
}

function nameOf(plugin: Pluggable): string {
  const attacher = Array.isArray(plugin) ? plugin[0] : plugin;
  return typeof attacher === "function" && attacher.name ? `${attacher.name} ` : "";
}

function noting(name: string | undefined): Plugin {
  return () =>
    (_tree: Node, file: VFile): undefined => {
      draftOf(file).runningPlugin = name;
    };
}
