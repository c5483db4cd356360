import { expect, test } from "vitest";
import { buildFiles } from "../../support/snippets.ts";

async function glossary(text) {
  const { json, output, diagnostics } = await buildFiles({ "glossary.md": `# Glossary\n\n${text}\n` });
  return { terms: json("glossary").terms, html: output["glossary/index.html"], diagnostics };
}

test.each(["- mail\n- chat", "```text\nmail\n```"])(
  "a definition goes on past its colon, to %j",
  async (block) => {
    const { terms } = await glossary(
      `## SSO\n\nOne login for:\n\n${block}\n\nMore.\n\n## See also\n\nOther words.\n\n## References\n\nBooks.`,
    );
    expect(terms).toMatchObject([{ term: "SSO", definition: `One login for:\n\n${block}` }]);
  },
);

test.each([
  "| Term | Meaning |\n| - | - |\n| Hold | A pause. |\n| **Relay** | A server. |",
  "Words we use.\n\n## H\n\n| Term | Since | Definition |\n| - | - | - |\n| Hold | 1 | A pause. |\n\n## R\n\n- **Relay**: A server.",
  "- **Hold**: A pause.\n- **Relay:** A server.",
  "* Hold — A pause.\n* `Relay` - A server.",
  "**Hold** – A pause.\n\n**Relay**\nA server.",
  "**Hold**\n\nA pause.\n\n**Relay**\n\nA server.",
  "#### Hold\n\nA pause.\n\n#### Relay\n\nA server.",
  "## Words\n\n### Hold\n\nA pause.\n\n### Relay\n\nA server.",
  '??? note "Hold"\n    A pause.\n\n??? note "Relay"\n    A server.',
  "<dl>\n<dt>Hold</dt>\n<dd>A pause.</dd>\n<dt>Relay</dt><dd>A server.</dd>\n</dl>",
])("%j gives its terms, each at a place of the page", async (text) => {
  const { terms, html, diagnostics } = await glossary(text);
  expect(terms.map(({ term, definition }) => `${term}: ${definition}`)).toEqual([
    "Hold: A pause.",
    "Relay: A server.",
  ]);
  for (const { id } of terms) expect(html).toContain(`id="${id.split("#")[1]}"`);
  expect(diagnostics).toEqual([]);
});

test("a glossary that gives no term is reported", async () => {
  expect((await glossary("A hold is a pause.")).diagnostics).toMatchObject([
    { file: "glossary.md", rule: "empty-glossary" },
  ]);
});
