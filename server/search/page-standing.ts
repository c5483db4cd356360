import type { SearchPage } from "./search-types.ts";

const NEWS = /(?:^|\/)(?:blog|news|posts|change-?logs?|release-notes)(?:\/|$)/;
const DATED_FACTOR = 0.75;
const LINK_EXPONENT = 0.05;

/**
 * A page that many others link to is more often the one wanted. News mentions every feature once and explains none,
 * and a deprecated page is seldom the one to follow.
 */
export function pageStanding(page: SearchPage, inboundLinks: number): number {
  const isDated = page.type === "release" || page.status === "deprecated" || NEWS.test(page.id);
  const standing = (isDated ? DATED_FACTOR : 1) * (1 + inboundLinks) ** LINK_EXPONENT;
  return Math.round(standing * 1000) / 1000;
}
