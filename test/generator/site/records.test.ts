import Ajv from "ajv/dist/2020.js";
import { beforeAll, expect, test } from "vitest";
import { buildSite } from "../../support/cli.ts";
import { diagnose, page, SITE } from "../../support/pages.ts";

let site;
beforeAll(async () => {
  site = await buildSite(
    {
      "site.yaml": `${SITE}name: Acme\nproduct_version: 2.10\n`,
      "Capabilities/index.md": "# What it does\n\nAll of it.",
      "Capabilities/export.md": page(
        "title: Export\nstatus: Beta\nsince: 1.10\nlast_verified: 2026-03-01\nlimits:\n  Rows: 1,000",
        "Sends a held draft out.",
      ),
      "Capabilities/fax.md": page("status: deprecated\nreplaced_by: export.md\nlast_verified: 2025-01-02"),
      "workflows/send.md":
        "# Send\n\nHow mail leaves.\n\n## Stages\n\n1. **Write** — see [export](../Capabilities/export.md).\n2. **Go** — it leaves.",
      "technologies/node.md": page(
        "title: Node\nversion: 20.10\nrole: Runtime\nhomepage: javascript:alert(1)",
      ),
      "protocols/smtp.md": page("title: SMTP\nrevision: RFC 5321\nspec_url: https://example.test/rfc"),
      "glossary.md":
        "# Glossary\n\n## Held draft\n\nA reply that <waits> for a person.\n\n## Draft\n\nAn unsent reply.\n\n## REST\n\nA style.\n\n## 账单\n\n一份记录。",
      "tips.md":
        "# Tips\n\nIntro.\n\n## Held drafts\n\n`held draft`, [held draft](glossary.md), then Held drafts and a held draft. Rest, redraft. 导出账单记录",
      "changelog.md":
        "# Changelog\n\n## Unreleased\n\n- Soon.\n\n## 1.9 - 2026-01-01\n\n- Old.\n\n## 2.0 - 2026-03-01\n\n### Added\n\n- `<b>` & [more](tips.md).\n\n## 1.10\n\n- Mid.\n\n## 2.1-rc.1\n\n- Try.",
    },
    [],
  );
});

test("each typed file is valid against the schema published beside it", () => {
  for (const name of [
    "glossary",
    "capabilities",
    "workflows",
    "technologies",
    "protocols",
    "status",
    "changelog",
    "manifest",
  ]) {
    const validate = new Ajv({ strict: false }).compile(site.json(`_data/schemas/${name}.json`));
    expect([name, validate(site.json(`_data/${name}.json`)), validate({})]).toEqual([name, true, false]);
  }
});

test("a capability's facts are in its record and on its page, and its folder's page is no record", () => {
  const { capabilities } = site.json("_data/capabilities.json");
  expect(capabilities).toMatchObject([
    {
      id: "capabilities/export",
      url: "https://docs.example.test/help/capabilities/export/",
      status: "beta",
      since: "1.10",
      limits: { Rows: "1,000" },
      productVersion: "2.10",
    },
    { id: "capabilities/fax", replacedBy: "capabilities/export" },
  ]);
  expect(site.read("capabilities/export.md")).toContain(
    "- Status: [beta](https://docs.example.test/help/status/#beta)",
  );
  expect(site.read("capabilities/export.md")).toContain("- Rows: 1,000");
  expect(site.read("capabilities.md")).toMatch(/## beta\n\n.*\n\n- \[Export\].* \(Since 1\.10\)/);
  expect(site.read("status/index.html")).toContain('id="beta"');
});

test("a workflow's stages hold absolute links", () => {
  const [{ stages }] = site.json("_data/workflows.json").workflows;
  expect(stages.map(({ name }) => name)).toEqual(["Write", "Go"]);
  expect(stages[0].text).toContain("(https://docs.example.test/help/capabilities/export/)");
});

test("a fact is a link only if it is a web address", () => {
  expect(site.json("_data/technologies.json").technologies[0]).toMatchObject({
    version: "20.10",
    role: "Runtime",
  });
  expect(site.read("technologies/node/index.html")).not.toContain('href="javascript');
  expect(site.read("protocols/smtp/index.html")).toContain('href="https://example.test/rfc"');
});

test("releases are ordered as versions, and the latest is a finished one", () => {
  const { releases } = site.json("_data/changelog.json");
  expect(releases.map(({ version, kind }) => (kind === "unreleased" ? kind : version))).toEqual([
    "unreleased",
    "2.1-rc.1",
    "2.0",
    "1.10",
    "1.9",
  ]);
  expect(site.json("_data/status.json")).toMatchObject({
    version: "2.10",
    latestRelease: { version: "2.0", date: "2026-03-01" },
    capabilitiesByStatus: { beta: ["capabilities/export"], deprecated: ["capabilities/fax"] },
    oldestVerified: "2025-01-02",
    newestVerified: "2026-03-01",
  });
});

test("the feed has each release, with its text kept as text", () => {
  const feed = site.read("changelog.xml");
  expect(feed.match(/<item>/g)).toHaveLength(4);
  expect(feed).toContain("<pubDate>Sun, 01 Mar 2026 00:00:00 GMT</pubDate>");
  expect(feed).toContain("&lt;code&gt;&amp;lt;b&amp;gt;&lt;/code&gt;");
});

test("a term knows the pages that use it", () => {
  const usedIn = Object.fromEntries(
    site.json("_data/glossary.json").terms.map((term) => [term.term, term.usedIn]),
  );
  expect(usedIn).toEqual({
    Draft: [],
    "Held draft": ["capabilities/export", "tips"],
    REST: [],
    账单: ["tips"],
  });
});

test("only a term's first use in prose is marked", () => {
  const marked = [...site.read("tips/index.html").matchAll(/<span class="term"[^>]*>([^<]*)/g)].map(
    (match) => match[1],
  );
  expect(marked).toEqual(["Held drafts", "账单"]);
  expect(site.read("glossary/index.html")).not.toContain('class="term"');
});

test("glossary tips can be turned off", async () => {
  const plain = await buildSite({
    "site.yaml": "theme:\n  glossary_tips: no\n",
    "glossary.md": "## Twin\n\nA copy.",
    "a.md": "A twin.",
  });
  expect(plain.read("a/index.html")).not.toContain('class="term"');
});

test("a site's own statuses replace the built-in ones", async () => {
  const found = await diagnose({
    "site.yaml": "statuses:\n  Early access: Ask for it.\n",
    "a.md": page("status: early-access"),
    "b.md": page("status: beta"),
    "c.md": page("status: Early acess"),
  });
  expect(found.map(({ file, message }) => [file, message])).toEqual([
    ["b.md", expect.stringContaining("Use one of Early access")],
    ["c.md", expect.stringContaining('Did you mean "Early access"?')],
  ]);
});
