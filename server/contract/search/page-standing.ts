import type { SearchPage } from "./search-types.ts";

const NEWS = /(?:^|\/)(?:blog|news|posts|change-?logs?|release-notes)(?:\/|$)/;

/** News mentions every feature once and explains none, and a deprecated page is seldom the one to follow. */
export function pageStanding(page: SearchPage): number {
  const isDated = page.type === "release" || page.status === "deprecated" || NEWS.test(page.id);
  return isDated ? 0.75 : 1;
}
