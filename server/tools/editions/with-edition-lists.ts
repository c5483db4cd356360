import * as z from "zod";
import { listed, paragraphs } from "../result.ts";
import type { Tool } from "../server-features.ts";
import { versionLabel } from "./choose-edition.ts";
import { languagesOf, versionsOf } from "./edition-table.ts";

const MOST_LISTED = 60;

const entry = { label: z.string(), default: z.boolean() };

/** Adds to the product's status what a caller may pass as `docs_version` and `language`. */
export function withEditionLists(status: Tool): Tool {
  return {
    ...status,
    output: status.output.extend({
      docsVersions: z.array(z.object({ name: z.string(), ...entry, status: z.string().optional() })),
      languages: z.array(z.object({ code: z.string(), ...entry })),
    }),
    async run(input, context) {
      const result = await status.run(input, context);
      if (result.isError) return result;
      const { site } = context.corpus;
      const [versions, languages] = [versionsOf(site), languagesOf(site)];
      const data = {
        ...result.data,
        docsVersions: versions.map(({ name, label, isDefault, status }) => ({
          name,
          label,
          default: isDefault,
          status,
        })),
        languages: languages.map(({ code, label }) => ({ code, label, default: code === site.language })),
      };
      const lines = [
        versions.length > 0 &&
          `- Versions, for docs_version: ${listed(versions.map(versionLabel), MOST_LISTED)}`,
        `- Languages: ${listed(
          languages.map(({ code }) => code),
          MOST_LISTED,
        )}`,
      ];
      return {
        ...result,
        data,
        text: paragraphs(result.text, "## Editions of these docs", lines.filter(Boolean).join("\n")),
      };
    },
  };
}
