import type { Heading, RootContent } from "mdast";
import { finding, startOf } from "../diagnostics/diagnostic.ts";
import type { Includes, PageInput } from "../sources/page-input.ts";
import { readHomePage } from "./dialects/home-page.ts";
import { type Fields, readFields } from "./front-matter/fields.ts";
import { readFrontMatter } from "./front-matter/read-front-matter.ts";
import { splitFrontMatter } from "./front-matter/split-front-matter.ts";
import { assignIds } from "./heading-ids.ts";
import { withoutReserved } from "./holes.ts";
import { LimitError, TOO_DEEP } from "./limits.ts";
import { walk } from "./nodes.ts";
import { describe, takeLead, takeTitle } from "./opening.ts";
import { type Kind, kindOf } from "./page-type.ts";
import type { FrontMatter, ParsedPage } from "./parsed-page.ts";
import { wordsOf } from "./plain-text.ts";
import { pageSource } from "./read-markdown.ts";
import { renderQuestions, takeQuestions } from "./records/questions.ts";
import { readRecords } from "./records/read-records.ts";
import { takeRelated } from "./records/related.ts";
import { readReleaseTitle } from "./records/release-title.ts";
import { renderHtml } from "./render/render-html.ts";
import { renderTwin } from "./render/render-twin.ts";
import { sectionsOf } from "./sections.ts";
import type { Reading, Source } from "./source.ts";
import { tidyBlocks } from "./tidy-blocks.ts";

interface Head extends Kind {
  readonly path: string;
  readonly fields: Fields;
  readonly frontMatter: FrontMatter;
}

/**
 * Reads one page, and never throws for what it holds. `shortcuts: false` takes the plain path, which gives the same
 * result more slowly.
 */
export function parsePage(input: PageInput, includes: Includes, { shortcuts = true } = {}): ParsedPage {
  const file = input.source;
  const block = splitFrontMatter(withoutReserved(input.text), file);
  const findings = [...block.findings];
  const fields = readFields(block, findings);
  const kind = kindOf(input, fields.placed("type"), findings);
  const head = {
    ...kind,
    path: input.path,
    fields,
    frontMatter: readFrontMatter(fields, input.ownsFolder, findings),
  };
  const reading: Reading = {
    includes,
    shortcuts,
    title: fields.text("title"),
    findings,
    references: [],
    included: { count: 0, length: 0 },
  };
  const source = pageSource(file, reading);

  try {
    const blocks = source.readBlocks(block.body, { file, line: block.bodyLine, column: 1 });
    const page = assemble(head, blocks, source);
    const isLost = findings.some(({ rule }) => /^(?:unknown-syntax|unsafe-html|broken-include)$/.test(rule));
    if (isLost && page.html.length === 0 && (!page.lead || fields.text("description"))) {
      const message =
        "Nothing is left to show once other tools' syntax is taken out. Write the content in Markdown.";
      findings.push(finding("empty-page", startOf(file), message));
    }
    return page;
  } catch (error) {
    // Nesting that no check saw coming ends as a full stack, inside a library.
    const isTooDeep = error instanceof RangeError && error.message.includes("call stack");
    if (!isTooDeep && !(error instanceof LimitError)) throw error;
    const { message, line } = error instanceof LimitError ? error : { message: TOO_DEEP, line: 1 };
    const refused = {
      ...reading,
      references: [],
      findings: [finding("limit-exceeded", { file, line, column: 1 }, message)],
    };
    return assemble(
      { ...head, fields: readFields({ ...block, value: undefined }, []) },
      [],
      pageSource(file, refused),
    );
  }
}

function assemble(head: Head, body: RootContent[], source: Source): ParsedPage {
  const { type, lists, fields, frontMatter } = head;
  const { references, findings, shortcuts } = source.reading;
  const home = readHomePage(fields, source);
  const summary = source.readInline(fields.text("description") ?? "", fields.place("description"));
  const whole = tidyBlocks([...home.blocks, ...body]);
  assignIds([...summary, ...whole], findings);

  const isRecord = ({ depth, children }: Heading): boolean =>
    lists !== undefined &&
    (depth > 1 || (lists === "changelog" && readReleaseTitle(wordsOf(children)) !== undefined));
  const { title, titleIds, ...titled } = takeTitle(whole, fields.text("title") ?? home.title, isRecord);
  const asked = takeQuestions(titled.blocks, title);
  const { lead, ...led } = takeLead(asked.blocks, summary);
  const records = readRecords({ ...head, title, lead, blocks: led.blocks }, source);
  const { blocks, related } = takeRelated(led.blocks);

  let hasDiagrams = false;
  walk(blocks, (node) => {
    if (node.type === "heading" && node.depth === 1) node.depth = 2;
    if (node.type === "code" && node.lang === "mermaid") hasDiagrams = true;
  });
  const html = renderHtml(lead, blocks, shortcuts);
  return {
    type,
    title,
    description: wordsOf(summary) || describe(titled.blocks),
    frontMatter,
    lead: lead && { html: html.lead, markdown: renderTwin([lead], shortcuts) },
    html: html.body,
    titleIds,
    sections: sectionsOf(lead, blocks, [...titleIds, ...html.ids], shortcuts),
    references,
    relatedSection: related,
    questions: renderQuestions(asked.pairs),
    ...records,
    hasDiagrams,
    findings,
  };
}
