import { expect, test } from "vitest";
import { buildSite } from "../../support/cli.ts";
import { page, pageIds, SITE } from "../../support/pages.ts";

test("llms.txt lists each page's twin by folder, and the sitemap each page", async () => {
  const site = await buildSite({
    "site.yaml": `${SITE}name: Acme\ndescription: Sends mail.\n`,
    "index.md": "# Home\n\nStart here.",
    "guides/q&a.md": page("title: Ask [us]\ndescription: Answers.\nlast_verified: 2026-03-01"),
  });
  expect(site.read("llms.txt")).toMatch(/^# Acme\n\n> Sends mail\.\n/);
  expect(site.read("llms.txt")).toContain(
    "## Guides\n\n- [Guides](https://docs.example.test/help/guides.md)\n- [Ask \\[us\\]](https://docs.example.test/help/guides/q%26a.md): Answers.\n",
  );
  expect(site.read("llms-full.txt")).toContain(site.read("guides/q&a.md"));
  expect(site.read("sitemap.xml")).toContain(
    "<loc>https://docs.example.test/help/guides/q%26a/</loc><lastmod>2026-03-01</lastmod>",
  );
  expect(site.read("robots.txt")).toContain("Sitemap: https://docs.example.test/help/sitemap.xml");
});

test("without an address the sitemap and feed are left out, with a notice", async () => {
  const site = await buildSite({ "a.md": "Text.", "public/robots.txt": "Mine." });
  expect([site.has("sitemap.xml"), site.has("changelog.xml"), site.read("robots.txt")]).toEqual([
    false,
    false,
    "Mine.",
  ]);
  expect(site.stdout).toContain("The sitemap and feed were left out");
});

test("a large site's llms.txt nests, stays under 50,000 characters and reaches every page once", async () => {
  const text = page(`description: ${"Many words about it. ".repeat(14)}`);
  const many = (folder, count) =>
    Array.from({ length: count }, (_, index) => [`${folder}p${index}.md`, text]);
  const site = await buildSite(
    Object.fromEntries([
      ...many("", 200),
      ...many("flat/", 400),
      ...many("flat/deep/", 20),
      ...many("small/", 3),
    ]),
  );

  const reach = (file) => {
    const list = site.read(file);
    expect(list.length).toBeLessThan(50_000);
    return [...list.matchAll(/^- \[.*?\]\(\/(.*?)\)/gm)].flatMap(([, path]) =>
      path.endsWith(".txt") ? reach(path) : path,
    );
  };
  expect(reach("llms.txt").sort()).toEqual(
    pageIds(site)
      .map((id) => `${id}.md`)
      .sort(),
  );
});
