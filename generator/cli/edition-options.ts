import type { Command } from "commander";

export interface EditionFlags {
  readonly docsVersion?: string;
  readonly language?: string;
}

export function addEditionOptions(command: Command): Command {
  return command
    .option("--docs-version <name>", "the version, in place of the default one")
    .option("--language <code>", "the language, in place of the default one");
}
