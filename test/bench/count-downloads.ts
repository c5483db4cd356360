import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";

/**
 * Serves a folder as a static host would, and gives `visit(path, act)`. That opens a page in a browser with an empty
 * cache, runs `act` on it, and gives its result with the gzipped size of every response, workers' included.
 */
export async function withCountingHost(browser, folder, use) {
  let sent = 0;
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
    if (!existsSync(file)) return response.writeHead(404).end();
    const body = gzipSync(readFileSync(file));
    sent += body.length;
    const type = lookup(file) ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  const visit = async (path, act) => {
    const context = await browser.newContext();
    try {
      sent = 0;
      const page = await context.newPage();
      await page.goto(origin + path);
      const result = await act(page);
      return { result, kilobytes: sent / 1000 };
    } finally {
      await context.close();
    }
  };
  try {
    return await use(visit);
  } finally {
    server.close();
  }
}

/** Gives the paths of the hits on show. Without a `delay` between keys, the query is pasted. */
export const searchInDialog = (query, delay) => async (page) => {
  await page.click("#ls-search-button");
  if (delay) await page.type("#ls-search-input", query, { delay });
  else await page.fill("#ls-search-input", query);
  await page.waitForSelector(`#ls-search-results[data-query=${JSON.stringify(query)}]`, {
    state: "attached",
  });
  return page.$$eval("#ls-search-results a", (links) => links.map((link) => link.pathname));
};

/** The same through Pagefind's API, with the text of as many hits as the dialog shows, and without Pagefind's interface. */
export const searchInPagefind = (query) => (page) =>
  page.evaluate(`import("/pagefind/pagefind.js").then(async ({ search }) => {
    const { results } = await search(${JSON.stringify(query)});
    return Promise.all(results.slice(0, 8).map(async (result) => (await result.data()).url));
  })`);
