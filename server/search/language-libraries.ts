import type { LoadStemmer, Stemmer } from "./language.ts";

interface Library {
  readonly codes: readonly string[];
  load(): Promise<[{ readonly stemmer: Stemmer }, { readonly stopwords: readonly string[] }]>;
}

/** By their names in the two packages. Each import is spelled out for the bundler, and runs only on a site that needs it. */
export const LANGUAGE_LIBRARIES: Readonly<Record<string, Library>> = {
  arabic: {
    codes: ["ar"],
    load: () => Promise.all([import("@orama/stemmers/arabic"), import("@orama/stopwords/arabic")]),
  },
  armenian: {
    codes: ["hy"],
    load: () => Promise.all([import("@orama/stemmers/armenian"), import("@orama/stopwords/armenian")]),
  },
  bulgarian: {
    codes: ["bg"],
    load: () => Promise.all([import("@orama/stemmers/bulgarian"), import("@orama/stopwords/bulgarian")]),
  },
  danish: {
    codes: ["da"],
    load: () => Promise.all([import("@orama/stemmers/danish"), import("@orama/stopwords/danish")]),
  },
  dutch: {
    codes: ["nl"],
    load: () => Promise.all([import("@orama/stemmers/dutch"), import("@orama/stopwords/dutch")]),
  },
  finnish: {
    codes: ["fi"],
    load: () => Promise.all([import("@orama/stemmers/finnish"), import("@orama/stopwords/finnish")]),
  },
  french: {
    codes: ["fr"],
    load: () => Promise.all([import("@orama/stemmers/french"), import("@orama/stopwords/french")]),
  },
  german: {
    codes: ["de"],
    load: () => Promise.all([import("@orama/stemmers/german"), import("@orama/stopwords/german")]),
  },
  greek: {
    codes: ["el"],
    load: () => Promise.all([import("@orama/stemmers/greek"), import("@orama/stopwords/greek")]),
  },
  hungarian: {
    codes: ["hu"],
    load: () => Promise.all([import("@orama/stemmers/hungarian"), import("@orama/stopwords/hungarian")]),
  },
  indian: {
    codes: ["hi"],
    load: () => Promise.all([import("@orama/stemmers/indian"), import("@orama/stopwords/indian")]),
  },
  indonesian: {
    codes: ["id"],
    load: () => Promise.all([import("@orama/stemmers/indonesian"), import("@orama/stopwords/indonesian")]),
  },
  irish: {
    codes: ["ga"],
    load: () => Promise.all([import("@orama/stemmers/irish"), import("@orama/stopwords/irish")]),
  },
  italian: {
    codes: ["it"],
    load: () => Promise.all([import("@orama/stemmers/italian"), import("@orama/stopwords/italian")]),
  },
  lithuanian: {
    codes: ["lt"],
    load: () => Promise.all([import("@orama/stemmers/lithuanian"), import("@orama/stopwords/lithuanian")]),
  },
  nepali: {
    codes: ["ne"],
    load: () => Promise.all([import("@orama/stemmers/nepali"), import("@orama/stopwords/nepali")]),
  },
  norwegian: {
    codes: ["no", "nb", "nn"],
    load: () => Promise.all([import("@orama/stemmers/norwegian"), import("@orama/stopwords/norwegian")]),
  },
  portuguese: {
    codes: ["pt"],
    load: () => Promise.all([import("@orama/stemmers/portuguese"), import("@orama/stopwords/portuguese")]),
  },
  romanian: {
    codes: ["ro"],
    load: () => Promise.all([import("@orama/stemmers/romanian"), import("@orama/stopwords/romanian")]),
  },
  russian: {
    codes: ["ru"],
    load: () => Promise.all([import("@orama/stemmers/russian"), import("@orama/stopwords/russian")]),
  },
  serbian: {
    codes: ["sr"],
    load: () => Promise.all([import("@orama/stemmers/serbian"), import("@orama/stopwords/serbian")]),
  },
  spanish: {
    codes: ["es"],
    load: () => Promise.all([import("@orama/stemmers/spanish"), import("@orama/stopwords/spanish")]),
  },
  swedish: {
    codes: ["sv"],
    load: () => Promise.all([import("@orama/stemmers/swedish"), import("@orama/stopwords/swedish")]),
  },
  tamil: {
    codes: ["ta"],
    load: () => Promise.all([import("@orama/stemmers/tamil"), import("@orama/stopwords/tamil")]),
  },
  turkish: {
    codes: ["tr"],
    load: () => Promise.all([import("@orama/stemmers/turkish"), import("@orama/stopwords/turkish")]),
  },
  ukrainian: {
    codes: ["uk"],
    load: () => Promise.all([import("@orama/stemmers/ukrainian"), import("@orama/stopwords/ukrainian")]),
  },
};

export const importStemmer: LoadStemmer = async (name) => {
  const library = LANGUAGE_LIBRARIES[name];
  if (!library) throw new Error(`The search index needs a stemmer for ${name}. Upgrade lockstep-docs here.`);
  return (await library.load())[0].stemmer;
};
