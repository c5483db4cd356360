import { existsSync } from "node:fs";
import type { Command } from "commander";

const CONFIG_FILES = ["lockstep.config.ts", "lockstep.config.mjs", "lockstep.config.js"];

export interface ConfigFlags {
  readonly config?: string | false;
}

export function withConfigOptions(command: Command): Command {
  return command
    .option("--config <file>", "the plugins to use, in place of lockstep.config.ts, .mjs or .js")
    .option("--no-config", "load no config, and so run none of the project's code");
}

/** The config that a command uses: the one that `--config` names, none for `--no-config`, or the working folder's. */
export function configFileFor(flag: ConfigFlags["config"]): string | undefined {
  return flag === false ? undefined : (flag ?? CONFIG_FILES.find((name) => existsSync(name)));
}

/** The files of which a preview uses the first that exists, now or later. */
export function configFilesFor(flag: ConfigFlags["config"]): readonly string[] {
  return flag === undefined ? CONFIG_FILES : flag === false ? [] : [flag];
}
