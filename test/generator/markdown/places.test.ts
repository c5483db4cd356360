import { expect, test } from "vitest";
import { buildFiles } from "../../support/snippets.ts";

const BODY = `import Tabs from "@theme/Tabs";

::: tip Title
Text [a](gone-1.md)
:::

!!! note

    === "Tab"

        - Text [a](gone-2.md)

> [!NOTE]
> Text [a](gone-3.md)

<Tabs>
  <TabItem label="A">
    Text
    and [a](gone-4.md)
  </TabItem>
</Tabs>

<!--@include: ./_part.md-->

<details>
<summary>More</summary>
Text
and [a](gone-5.md)
</details>

<div>
  <p>Text <a href="gone-6.md">a</a></p>
</div>

{{% note %}}
Text [a](gone-7.md)
{{% /note %}}

| A | B |
| - | - |
| 字 | [a](gone-8.md) |

Term
: Text [a](gone-9.md) and [b][ref]

[ref]: gone-10.md
`;

test.each([
  ["YAML", "---\ntitle: A\n---\n\n", "\n"],
  ["TOML and CRLF", '+++\ntitle = "A"\n+++\n', "\r\n"],
  ["a long page", `# A\n\n${"## Part\n\nSome *text*.\n\n".repeat(2000)}`, "\n"],
])("each diagnostic has its true line and column, after %s", async (_name, opening, lineEnd) => {
  const lines = (opening + BODY).split("\n");
  const { diagnostics } = await buildFiles({
    "a.md": lines.join(lineEnd),
    "_part.md": "One.\n\nTwo.\n\nThree.\n",
  });
  const expected = lines.flatMap((text, index) =>
    text.includes("gone-") ? `${index + 1}:${text.search(/\[a\]|<a |\[ref\]/) + 1}` : [],
  );
  expect(diagnostics.map(({ line, column }) => `${line}:${column}`)).toEqual(expected);
});
