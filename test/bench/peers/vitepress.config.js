import { readdirSync } from "node:fs";

const pages = readdirSync(new URL("..", import.meta.url), { recursive: true }).filter((path) =>
  path.endsWith(".md"),
);

// MkDocs lets a fence have attributes and no language. VitePress takes them for one, and writes HTML that Vue refuses.
function nameLanguages({ tokens }) {
  for (const token of tokens) if (token.type === "fence" && /^\S*=/.test(token.info)) token.info = "txt";
}

// A sidebar of every page, highlighting and a search index, as Lockstep makes. Vue would refuse the pages' own HTML and attributes.
export default {
  ignoreDeadLinks: true,
  markdown: {
    html: false,
    attrs: { disable: true },
    config: (markdown) => markdown.core.ruler.push("languages", nameLanguages),
  },
  vue: { template: { compilerOptions: { delimiters: ["\u0001", "\u0002"] } } },
  themeConfig: {
    search: { provider: "local" },
    sidebar: pages.map((path) => ({ text: path, link: `/${path}` })),
  },
};
