import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";
import { findProgram, lacks } from "./needs.ts";

const executablePath = findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

export const lacksChromium = () => lacks("Chromium on the PATH", executablePath);

/** Every request that is not to loopback fails, whatever a page embeds. */
export const CHROMIUM = {
  executablePath,
  args: [
    "--disable-gpu",
    "--disable-quic",
    // Each window would start two renderers for its address bar. This list replaces Playwright's, so it repeats what matters there.
    "--disable-features=AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,MediaRouter,OptimizationHints,AimEnabled,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
};

export const launchBrowser = () => chromium.launch(CHROMIUM);

/**
 * Call inside `describe`. Gives `open(url, contextOptions)`, whose page is closed after the test.
 * `page.problems` collects uncaught errors and the console's errors, which include what a CSP blocks.
 */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser.close());

  return async (url, options = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      permissions: ["clipboard-read", "clipboard-write"],
      reducedMotion: "reduce",
      ...options,
    });
    const page = Object.assign(await context.newPage(), { problems: [] });
    page.on("pageerror", (error) => page.problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
    await page.goto(url);
    return page;
  };
}
