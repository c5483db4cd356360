import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacksChromium, useBrowser } from "../support/browser.ts";
import { buildSite } from "../support/cli.ts";
import { startServer } from "../support/server.ts";

/** Stands in for the browser's API, and for the agent that calls the tools. */
function offerModelContext() {
  const tools = new Map();
  document.modelContext = { registerTool: async (tool) => void tools.set(tool.name, tool) };
  window.tools = tools;
}

describe.skipIf(lacksChromium())("a German site with no MCP server", () => {
  const open = useBrowser();
  let site;
  let server;
  beforeAll(async () => {
    site = await buildSite({
      "site.yaml": "url: https://docs.example.test/hilfe/\nlanguage: de\nmcp: false\n",
      "index.md": "# Start\n\nWillkommen.",
      "schlüssel.md": `# Zugang\n\n${"Ein Satz zum Füllen.\n\n".repeat(1200)}## Die \`Frist\`\n\nHäuser verfallen.`,
    });
    server = await startServer(site.dist);
  });
  afterAll(() => server?.stop());

  async function load(prepare = () => {}) {
    const page = await open("about:blank");
    const scripts = [];
    page.context().on("request", (request) => scripts.push(/(\w+)\.\w+\.js$/.exec(request.url())?.[1]));
    await page.addInitScript(prepare);
    await page.goto(server.url);
    return { page, scripts };
  }

  test("gives an agent in the browser search and fetch, with the German stemmer alone", async () => {
    const { page, scripts } = await load(offerModelContext);
    await expect.poll(() => page.evaluate(() => [...window.tools.keys()])).toEqual(["search", "fetch"]);
    const call = (name, input) =>
      page.evaluate(([name, input]) => window.tools.get(name).execute(input), [name, input]);

    const [hit] = (await call("search", { query: "Haus" })).results;
    expect(hit).toMatchObject({
      id: "schlüssel",
      section: "Die Frist",
      url: `${server.url}schl%C3%BCssel/#die-frist`,
    });
    expect((await call("fetch", hit)).text).toBe("## Die `Frist`\n\nHäuser verfallen.\n");
    const first = await call("fetch", { id: hit.url });
    const second = await call("fetch", { id: hit.id, offset: first.nextOffset });
    expect([first.title, first.text + second.text]).toEqual(["Zugang", site.read("schlüssel.md")]);
    expect(scripts).toContain("german");
    expect(page.problems).toEqual([]);

    for (const id of ["absent", "../index", "%2e%2e%2findex", "", 7])
      expect(await call("fetch", { id })).toEqual({ error: expect.stringContaining("search") });
    expect(await call("search", {})).toHaveProperty("error");
  });

  test("a browser without the API loads nothing for it", async () => {
    const { scripts } = await load();
    expect(scripts).toContain("site");
    expect(scripts).not.toContain("webmcp");
  });
});
