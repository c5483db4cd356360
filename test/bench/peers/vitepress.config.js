import { readdirSync } from "node:fs";

const pages = readdirSync(new URL("..", import.meta.url), { recursive: true }).filter((path) =>
  path.endsWith(".md"),
);

// A sidebar of every page, highlighting and a search index, as Lockstep makes. Vue would refuse the pages' own HTML.
export default {
  ignoreDeadLinks: true,
  markdown: { html: false },
  vue: { template: { compilerOptions: { delimiters: ["\u0001", "\u0002"] } } },
  themeConfig: {
    search: { provider: "local" },
    sidebar: pages.map((path) => ({ text: path, link: `/${path}` })),
  },
};
