import { byScore } from "./by-score.ts";
import type { ReadPage } from "./page-texts.ts";
import type { Candidate } from "./rank-pages.ts";

const VOTERS = 10;
const VOTE_GAIN = 0.5;

/**
 * A section that matches a question often only mentions the answer, and links to it. So the best section of each top
 * page votes for the pages that it links to. Those must match the query too.
 */
export async function followLinks(ranked: readonly Candidate[], readPage: ReadPage): Promise<Candidate[]> {
  const voters = ranked.slice(0, VOTERS);
  const targets = await Promise.all(voters.map((voter) => linkedPages(voter, readPage)));
  const votes = new Map<string, number>();
  for (const [at, { score }] of voters.entries()) {
    const ids = targets[at] as ReadonlySet<string>;
    const vote = (score / (ranked[0] as Candidate).score) ** 2 / Math.sqrt(ids.size);
    for (const id of ids) votes.set(id, (votes.get(id) ?? 0) + vote);
  }
  return byScore(
    ranked.map((candidate) => {
      const vote = votes.get(candidate.page.id);
      return vote ? { ...candidate, score: candidate.score * (1 + VOTE_GAIN * Math.log1p(vote)) } : candidate;
    }),
  );
}

async function linkedPages(voter: Candidate, readPage: ReadPage): Promise<ReadonlySet<string>> {
  const { sections } = await readPage(voter.page.id);
  const best = sections[voter.passages()[0]?.at ?? 0];
  const links = sections.find(({ anchor }) => anchor === best?.anchor)?.links ?? [];
  return new Set(links.map(({ pageId }) => pageId));
}
