import { sieveOf, type Word } from "./analyse-word.ts";
import { interpretWords, type Wish } from "./interpret-words.ts";
import type { LoadedIndex } from "./load-index.ts";
import { otherNames, type Synonyms } from "./synonyms.ts";

/** One thing that a query asks for. */
export interface Concept {
  readonly role: Wish["role"];
  /** How much it says about the subject: its importance in the query, times its rarity on the site. */
  readonly weight: number;
  /** The terms that stand for it, each with a factor of at most 1. A document counts only its best. */
  readonly terms: ReadonlyMap<string, number>;
  /** Its own bit, so that a set of concepts is a number. */
  readonly bit: number;
}

export interface Meaning {
  readonly concept: Concept;
  readonly factor: number;
}

export interface QueryPlan {
  readonly concepts: readonly Concept[];
  /** The concepts of the query's own words, in the order typed. */
  readonly sequence: readonly Concept[];
  readonly meanings: ReadonlyMap<string, Meaning>;
  /** The `sieveOf` the terms that have a meaning. */
  readonly sieve: number;
}

/** These bound the work of a query. Past them, the words that say least are left out. */
const MOST_CONCEPTS = 30;
const MOST_POSTINGS = 8000;
const CONCEPTS_ALWAYS_KEPT = 4;
/** What a word gains each time it comes again: a long question keeps returning to its subject. */
const REPEAT_GAIN = 0.3;

interface Draft {
  role: Wish["role"];
  weight: number;
  readonly terms: Map<string, number>;
}

export function planQuery(words: readonly Word[], synonyms: Synonyms, index: LoadedIndex): QueryPlan {
  const drafts = new Map<string, Draft>();
  const order: Draft[] = [];
  for (const wish of interpretWords(words, otherNames(words, synonyms), index)) {
    const draft = mergeWish(wish, drafts, index);
    if (draft && wish.role === "word") order.push(draft);
  }
  const concepts = new Map(
    affordable([...drafts.values()], index).map((draft, at): [Draft, Concept] => [
      draft,
      { ...draft, bit: 1 << at },
    ]),
  );
  const meanings = meaningsOf(concepts.values());
  return {
    concepts: [...concepts.values()],
    sequence: order.flatMap((draft) => concepts.get(draft) ?? []),
    meanings,
    sieve: sieveOf(meanings.keys()),
  };
}

function mergeWish(wish: Wish, drafts: Map<string, Draft>, index: LoadedIndex): Draft | undefined {
  const known = wish.terms.filter(([term]) => index.count(term) > 0);
  const [main] = known[0] ?? [];
  if (main === undefined) return undefined;
  const rarity = index.rarity(main);
  const draft = drafts.get(main) ?? { role: wish.role, weight: 0, terms: new Map() };
  drafts.set(main, draft);

  const weight = wish.importance * rarity;
  draft.weight = Math.max(draft.weight, weight) + REPEAT_GAIN * Math.min(draft.weight, weight);
  if (wish.role === "word") draft.role = "word";
  for (const [term, factor] of known) {
    // A common stand-in must not borrow the weight of a rare word.
    const earned = factor * Math.min(1, index.rarity(term) / rarity);
    draft.terms.set(term, Math.max(earned, draft.terms.get(term) ?? 0));
  }
  return draft;
}

function affordable(drafts: readonly Draft[], index: LoadedIndex): Draft[] {
  let postings = 0;
  return drafts
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, MOST_CONCEPTS)
    .filter(({ terms }, at) => {
      for (const term of terms.keys()) postings += index.count(term);
      return at < CONCEPTS_ALWAYS_KEPT || postings <= MOST_POSTINGS;
    });
}

function meaningsOf(concepts: Iterable<Concept>): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const concept of concepts) {
    for (const [term, factor] of concept.terms) {
      if (factor > (meanings.get(term)?.factor ?? 0)) meanings.set(term, { concept, factor });
    }
  }
  return meanings;
}
