import type { Command } from "commander";

const EXAMPLES = `
Examples:
  lockstep init         beside another tool's settings, one site.yaml among its pages; else a starter site in content/
  lockstep init docs    the same in docs/; a folder that has pages only gets a site.yaml

It reads Docusaurus, VitePress, Starlight, Mintlify, MkDocs, mdBook and Hugo. Settings in JavaScript or TypeScript are run.`;

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("move in from another tool or make a starter site, and overwrite nothing")
    .argument("[dir]", 'the content folder (default: "content")')
    .addHelpText("after", EXAMPLES)
    .action(async (named: string | undefined) => {
      const [{ init }, { moveReport }, { printable }] = await Promise.all([
        import("../import/init.ts"),
        import("../import/move-report.ts"),
        import("../diagnostics/format-text.ts"),
      ]);
      const { folder, written, move } = await init(named);
      for (const path of written) console.log(`Wrote ${path}`);
      for (const line of move ? moveReport(move) : []) console.log(printable(line));
      if (written.length === 0) console.log(`${folder} already has pages and settings. Nothing was changed.`);
      const argument = /^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder);
      console.log(`Preview it with: npx lockstep dev${folder === "content" ? "" : ` ${argument}`}`);
      if (move) console.log(`Build it with:   npx lockstep build ${argument}`);
    });
}
