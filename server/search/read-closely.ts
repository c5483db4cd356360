import type { Concept, Meaning, QueryPlan } from "./plan-query.ts";
import type { Candidate } from "./rank-pages.ts";
import type { SearchPage, SearchSection } from "./search-types.ts";
import type { Tokenizer } from "./tokenizer.ts";

const PASSAGES_READ = 2;
const GAIN = { nearness: 0.4, title: 0.3, heading: 0.2 };
/** In words, not counting stop words. */
const FARTHEST_NEIGHBOUR = 4;
/** A title that is this much like the query makes the top of the page the place to go. */
const TITLE_ANSWERS = 0.7;
/** For a word of a title that is not in the query. Looking each one up would read much of the index. */
const USUAL_RARITY = 3;

export interface Reading {
  /** What the page's score is multiplied by. */
  readonly factor: number;
  readonly passage: SearchSection;
}

interface Context {
  readonly plan: QueryPlan;
  readonly tokenize: Tokenizer;
}

/** Two words that follow one another in the query. */
interface Pair {
  readonly first: Concept;
  readonly second: Concept;
  readonly weight: number;
}

/** Where each of the query's words stands in a text. */
type Places = ReadonlyMap<Concept, readonly { readonly at: number; readonly factor: number }[]>;

/** The second pass, on what an index cannot tell: whether the words stand together, and whether they make up a title. */
export function readClosely(candidate: Candidate, page: SearchPage, context: Context): Reading {
  const pairs = pairsOf(context.plan.sequence);
  const top = page.sections[0] as SearchSection;
  const best = candidate.passages().slice(0, PASSAGES_READ);
  const passages = best.map(({ at }) => page.sections[at] as SearchSection);
  const texts = [
    page.title,
    page.description,
    ...passages.flatMap(({ title, text, code }) => [title, text, code]),
  ];
  const near = pairs.length > 0 ? nearness(pairs, placesIn(texts, context)) : 0;
  const title = Math.max(...[page.title, ...page.aliases].map((name) => likeness(name, context)));
  const headings = passages.map((passage) => likeness(passage.title, context));
  const heading = Math.max(0, ...headings);
  const named = heading > Math.max(TITLE_ANSWERS, headings[0] ?? 0) ? headings.indexOf(heading) : 0;
  return {
    factor: 1 + GAIN.nearness * near + GAIN.title * title + GAIN.heading * heading,
    passage: title >= TITLE_ANSWERS && title > heading ? top : (passages[named] ?? top),
  };
}

function pairsOf(sequence: readonly Concept[]): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const [at, first] of sequence.entries()) {
    const second = sequence[at + 1];
    if (!second || second === first) continue;
    pairs.set(`${first.bit} ${second.bit}`, { first, second, weight: Math.min(first.weight, second.weight) });
  }
  return [...pairs.values()];
}

function placesIn(texts: readonly string[], { plan, tokenize }: Context): Places {
  const places = new Map(plan.sequence.map((concept) => [concept, [] as { at: number; factor: number }[]]));
  let at = 0;
  const note = (meaning: Meaning | undefined): void => {
    if (meaning) places.get(meaning.concept)?.push({ at, factor: meaning.factor });
  };
  for (const text of texts) {
    for (const word of tokenize(text).words) {
      if (word.isStopWord) continue;
      for (const term of word.wholes) note(plan.meanings.get(term));
      for (const term of word.parts) {
        note(plan.meanings.get(term));
        at++;
      }
    }
    at += FARTHEST_NEIGHBOUR;
  }
  return places;
}

/** From 0 to 1, which is for texts that have every pair side by side and in order. */
function nearness(pairs: readonly Pair[], places: Places): number {
  let earned = 0;
  let possible = 0;
  for (const { first, second, weight } of pairs) {
    const seconds = places.get(second) ?? [];
    let best = 0;
    let from = 0;
    for (const one of places.get(first) ?? []) {
      while ((seconds[from]?.at ?? Infinity) < one.at - FARTHEST_NEIGHBOUR) from++;
      for (const other of seconds.slice(from, from + 2 * FARTHEST_NEIGHBOUR)) {
        const gap = other.at > one.at ? other.at - one.at : one.at - other.at + 1;
        if (gap <= FARTHEST_NEIGHBOUR) best = Math.max(best, (one.factor * other.factor) / gap);
      }
    }
    earned += weight * best;
    possible += weight;
  }
  return earned / possible;
}

/** From 0 to 1: the share of the name that is in the query, times the share of the query that is in the name. */
function likeness(name: string, { plan, tokenize }: Context): number {
  const found = new Map<Concept, number>();
  let asked = 0;
  let whole = 0;
  for (const word of tokenize(name).words) {
    let widest = 0;
    for (const term of word.terms) {
      const meaning = plan.meanings.get(term);
      if (!meaning) continue;
      found.set(meaning.concept, Math.max(meaning.factor, found.get(meaning.concept) ?? 0));
      if (word.wholes[0] === term) widest = meaning.factor;
    }
    if (word.isStopWord && !plan.meanings.has(word.parts[0] ?? "")) continue;
    for (const term of word.parts) {
      const rarity = plan.meanings.has(term) ? plan.vocabulary.rarity(term) : USUAL_RARITY;
      whole += rarity;
      asked += rarity * Math.max(widest, plan.meanings.get(term)?.factor ?? 0);
    }
  }
  if (asked === 0) return 0;
  let covered = 0;
  let wanted = 0;
  for (const concept of plan.concepts) {
    covered += concept.weight * (found.get(concept) ?? 0);
    wanted += concept.weight;
  }
  return (asked / whole) * (covered / wanted);
}
