import AxeBuilder from "@axe-core/playwright";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacksChromium, useBrowser } from "../support/browser.ts";
import { buildSite } from "../support/cli.ts";
import { startStaticHost } from "../support/website.ts";

describe.skipIf(lacksChromium())("a site with tabs and an announcement, on a static host", () => {
  const open = useBrowser();
  let host;
  beforeAll(async () => {
    const site = await buildSite({
      "site.yaml": `navigation_tabs: true
navigation: [guides, reference]
redirects: { /gone/*: /guides/a }
theme:
  announcement: Version <2> is [out](reference/b.md), or [not](javascript:alert(1)).`,
      "guides/a.md": "# Alpha\n\nText.",
      "reference/b.md": "# Beta\n\nText.",
    });
    host = await startStaticHost(site.dist, "/");
  });
  afterAll(() => host.stop());
  const sidebarOf = (page) => page.locator("#ls-sidebar a:visible").allTextContents();

  test("each tab has its own sidebar", async () => {
    const page = await open(`${host.url}guides/a/`);
    expect(await sidebarOf(page)).toEqual(["Guides", "Alpha"]);
    await page.locator(".ls-header").getByRole("link", { name: "Reference" }).click();
    await page.waitForURL("**/reference/");
    expect(await sidebarOf(page)).toEqual(["Reference", "Beta"]);
    expect(await page.locator(".ls-header [aria-current]").textContent()).toBe("Reference");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(page.problems).toEqual([]);
  });

  test("on a phone the tabs are in the menu", async () => {
    const page = await open(`${host.url}guides/a/`, { viewport: { width: 375, height: 700 } });
    await page.locator(".ls-menu").click();
    expect(await sidebarOf(page)).toEqual(["Guides", "Reference", "Guides", "Alpha"]);
    const [header, menu] = await Promise.all(
      [".ls-header", "#ls-sidebar"].map((part) => page.locator(part).boundingBox()),
    );
    expect(menu.y).toBeGreaterThanOrEqual(header.y + header.height - 1);
  });

  test("the announcement is text with safe links, and stays closed", async () => {
    const page = await open(`${host.url}guides/a/`);
    const banner = page.locator(".ls-announcement");
    expect(await banner.textContent()).toBe("Version <2> is out, or not.");
    expect(await banner.locator("a").getAttribute("href")).toBe("/reference/b/");
    await page.locator("#ls-dismiss").click();
    await page.goto(host.url);
    expect(await banner.isVisible()).toBe(false);
  });

  test("the 404 page follows a pattern that no file stands for", async () => {
    const page = await open(`${host.url}gone/any/thing#part`);
    await page.waitForURL("**/guides/a/#part");
    expect(await page.locator("h1").textContent()).toBe("Alpha");
  });
});
