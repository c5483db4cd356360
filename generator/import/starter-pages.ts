/** One page of each type. They describe the starter site itself, so that nothing in them is untrue. */
export function starterPages(today: string): Readonly<Record<string, string>> {
  return {
    "index.md": `# Welcome

This starter site has one page of each type. Edit any of them, and delete those that you do not need.

A page is a Markdown file, and needs no front matter. Link to another by its file, as your editor does:

- [Search](capabilities/search.md) is a capability: what the product can do, and its status.
- [Publish a change](workflows/publish-a-change.md) is a workflow, in stages.
- [Markdown](technologies/markdown.md) is a technology.
- [Model Context Protocol](protocols/model-context-protocol.md) is a protocol.
- The [glossary](glossary.md) defines terms, such as twin.
- The [changelog](changelog.md) lists releases.
`,
    "capabilities/search.md": `---
title: Search
description: Readers and MCP clients search these pages with one index.
status: available
since: 0.1.0
audience: reader
last_verified: ${today}
---

Each page in \`capabilities/\` is a capability. Give it a \`status\`, and the version that it came in.

## Limits

| Limit | Value |
| --- | --- |
| Results of one tool call | 25 |

## Questions

### How do I open search?

Press \`/\` on any page.
`,
    "workflows/publish-a-change.md": `---
title: Publish a change
description: How an edit reaches the website and the MCP tools.
related: capabilities/search
---

Each page in \`workflows/\` is a workflow. Its stages are the list under a heading with "stage" or "step" in it.

## Stages

1. **Write** — edit a page while \`lockstep dev\` shows it.
2. **Build** — run \`lockstep build\`.
3. **Serve** — run \`lockstep serve\`, or upload \`dist/\`.
`,
    "technologies/markdown.md": `---
title: Markdown
description: The plain-text format that these pages are written in.
role: Source format
homepage: https://commonmark.org/
---

Each page in \`technologies/\` is something that the product is built on.
`,
    "protocols/model-context-protocol.md": `---
title: Model Context Protocol
description: How AI clients search and read these pages.
revision: 2026-07-28
role: Server
spec_url: https://modelcontextprotocol.io/specification/2026-07-28
aliases: [MCP]
---

Each page in \`protocols/\` is a protocol that the product speaks.
`,
    "glossary.md": `# Glossary

Each second-level heading here is a term, and its first paragraph is the definition.

## Twin

The Markdown copy of a page, at the page's address with \`.md\` in place of the last slash.
`,
    "changelog.md": `# Changelog

Each heading here with a version or a date is a release.

## 0.1.0 - ${today}

### Added

- This site.
`,
  };
}
