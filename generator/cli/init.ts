import type { Command } from "commander";

const EXAMPLES = `
Examples:
  lockstep init         a starter site in content/; beside a mkdocs.yml, its name and nav in docs/site.yaml
  lockstep init docs    the same in docs/; a folder that has pages only gets a site.yaml`;

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("make a starter site, and overwrite nothing")
    .argument("[dir]", 'the content folder (default: "content")')
    .addHelpText("after", EXAMPLES)
    .action(async (named: string | undefined) => {
      const { init } = await import("../import/init.ts");
      const { folder, written, takenFrom } = init(named);
      for (const path of written) console.log(`Wrote ${path}`);
      if (takenFrom) console.log(`The settings come from ${takenFrom}.`);
      if (written.length === 0) console.log(`${folder} already has pages and settings. Nothing was changed.`);
      const argument = /^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder);
      console.log(`Preview it with: npx lockstep dev${folder === "content" ? "" : ` ${argument}`}`);
    });
}
