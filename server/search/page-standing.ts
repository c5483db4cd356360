import type { SearchPage } from "./search-types.ts";

/** Deeper down, `posts` or `news` is more often a subject, as in `api/posts/create`. */
const NEWS = /^(?:blog|news|posts)(?:\/|$)|(?:^|\/)(?:change-?logs?|release-notes)(?:\/|$)/;
const DATED_FACTOR = 0.75;
const LINK_EXPONENT = 0.05;

/**
 * A page that many others link to is more often the one wanted. News mentions every feature once and explains none,
 * and a deprecated page is seldom the one to follow. `path` is the page's id within its edition.
 */
export function pageStanding(page: SearchPage, path: string, inboundLinks: number): number {
  const isDated = page.type === "release" || page.status === "deprecated" || NEWS.test(path);
  const standing = (isDated ? DATED_FACTOR : 1) * (1 + inboundLinks) ** LINK_EXPONENT;
  return Math.round(standing * 100) / 100;
}
