// The entry of `.build/server.mjs`, which needs only Node and a build.
import { Command } from "commander";
import { defineServeCommand } from "./serve-command.ts";

await defineServeCommand(new Command("server.mjs"), "node server.mjs")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parseAsync();
