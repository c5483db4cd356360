import type { Corpus } from "../../artifacts/corpus.ts";
import { paragraphs } from "../result.ts";
import type { Tool } from "../server-features.ts";

/** Each of them has to be opened to be asked. */
const MOST_ASKED = 12;

/** A model may ask in its user's language and forget to say so. A search that finds nothing names the language that would. */
export function withOtherLanguages(search: Tool): Tool {
  return {
    ...search,
    async run(input, context) {
      const result = await search.run(input, context);
      if (result.isError || result.data.total !== 0 || input.within) return result;
      const code = await languageWithMatch(String(input.query), context.corpus);
      if (!code) return result;
      const note = `The docs in ${code} have a match. Search again with language: "${code}".`;
      const data = { ...result.data, note: [result.data.note, note].filter(Boolean).join(" ") };
      return { ...result, data, text: paragraphs(note, result.text) };
    },
  };
}

async function languageWithMatch(query: string, corpus: Corpus): Promise<string | undefined> {
  const others = (corpus.site.editions ?? []).filter(
    (other) => other !== corpus.edition && other.version?.name === corpus.edition?.version?.name,
  );
  for (const other of others.slice(0, MOST_ASKED)) {
    const { total } = await (await corpus.inEdition(other).searcher()).search(query, { limit: 1 });
    if (total > 0) return other.language.code;
  }
  return undefined;
}
