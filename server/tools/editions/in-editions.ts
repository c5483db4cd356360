import * as z from "zod";
import type { Corpus } from "../../artifacts/corpus.ts";
import { findPage } from "../lookup/find-page.ts";
import { clip } from "../paging/cut-text.ts";
import { counted, paragraphs } from "../result.ts";
import type { CallContext, Tool, ToolResult } from "../server-features.ts";
import { chooseEdition } from "./choose-edition.ts";
import { addressOf, languagesOf, otherVersions, versionsOf } from "./edition-table.ts";
import { schemaWithPageFields, withPageFields } from "./page-fields.ts";

/** Each of them has to be opened to be asked. */
export const MOST_VERSIONS_ASKED = 8;

/** Room for the line about pages that are not translated. */
const UNTRANSLATED_LINE = 70;

const EDITION_ARGUMENTS = {
  docs_version: z.string().optional().describe("The installed one."),
  language: z.string().optional(),
};

type Result = ToolResult<Record<string, unknown>>;

/** Makes a tool, which knows one edition, answer from the one that a call names. */
export function inEditions(tool: Tool): Tool {
  return {
    ...tool,
    input: tool.input.extend(EDITION_ARGUMENTS),
    output: schemaWithPageFields(tool.output),
    async run({ docs_version, language, ...input }, context): Promise<Result> {
      const [version, tag, reference] = [docs_version, language, input.id ?? input.within].map((value) =>
        typeof value === "string" ? value : undefined,
      );
      const choice = chooseEdition(context.corpus, { version, language: tag, reference });
      if (choice.isError) return choice;
      const { corpus, notes } = choice;
      const head = [editionLine(corpus), ...notes].join(" ");
      const within = { ...context, corpus, reserved: head.length + UNTRANSLATED_LINE };
      const result = await tool.run(input, within);
      if (result.isError) {
        const elsewhere =
          reference && result.data?.nearest ? await versionsThatHave(reference, within) : undefined;
        return { ...result, text: [head, result.text, elsewhere].filter(Boolean).join(" ") };
      }
      const { data, untranslated } = await withPageFields(result.data, corpus);
      const original =
        untranslated.size > 0 &&
        ` ${counted(untranslated.size, "page here is", "pages here are")} not translated, and in ${corpus.site.language}.`;
      return {
        isError: false,
        data: notes.length > 0 ? { ...data, warning: notes.join(" ") } : data,
        text: paragraphs(head + (original || ""), result.text),
      };
    },
  };
}

function editionLine({ edition, site }: Corpus): string {
  const { name, status, isDefault } = edition?.version ?? {};
  const current = versionsOf(site).find((version) => version.isDefault)?.name ?? "";
  const standing = isDefault
    ? (status ?? "current")
    : [status, `current: ${clip(current, 40)}`].filter(Boolean).join("; ");
  const parts = [
    name && `version ${clip(name, 40)} (${standing})`,
    languagesOf(site).length > 1 && `language ${edition?.language.code}`,
  ];
  return `Docs of ${parts.filter(Boolean).join(", ")}.`;
}

async function versionsThatHave(reference: string, context: CallContext): Promise<string | undefined> {
  const { rest } = addressOf(reference, context.corpus.site);
  const found: string[] = [];
  for (const corpus of otherVersions(context.corpus).slice(0, MOST_VERSIONS_ASKED)) {
    const place = rest ? await findPage(rest, { ...context, corpus }) : undefined;
    if (typeof place === "object")
      found.push(`${corpus.edition?.version?.name} (id: ${clip(place.page.id)})`);
  }
  return found.length > 0 ? `Other versions have that page: ${found.join(", ")}.` : undefined;
}
