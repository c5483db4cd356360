import type { Written } from "./carry-over.ts";

/* Those of Cloudflare Pages, the tightest among the usual static hosts. */
const MOST_FILES = 20_000;
const LARGEST_FILE = 25 * 2 ** 20;

export function hostLimitNotices(files: ReadonlyMap<string, Written>): string[] {
  const count = files.size + 1;
  const tooMany = `The build has ${count.toLocaleString("en")} files, and some static hosts, such as Cloudflare Pages, take ${MOST_FILES.toLocaleString("en")}. Use "lockstep serve" or another host, or build fewer versions into one site.`;
  const tooLarge = [...files].filter(([, { size }]) => size > LARGEST_FILE);
  return [
    ...(count > MOST_FILES ? [tooMany] : []),
    ...tooLarge.map(
      ([path]) => `${path} is over 25 MiB, which some static hosts, such as Cloudflare Pages, refuse.`,
    ),
  ];
}
