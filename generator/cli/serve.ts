import type { Command } from "commander";
import { defineServeCommand } from "../../server/node/serve-command.ts";

export function addServeCommand(program: Command): void {
  defineServeCommand(program.command("serve"), "lockstep serve");
}
