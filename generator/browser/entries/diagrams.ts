import type { Mermaid } from "mermaid";

const source = document.currentScript?.dataset.mermaid ?? "";

async function start(): Promise<void> {
  const { default: mermaid }: { default: Mermaid } = await import(source);
  await mermaid.run({ querySelector: "code.language-mermaid" });
}

void start();
