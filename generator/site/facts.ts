import type { PageType } from "../../server/contract/format.ts";
import { pageUrl } from "../../server/conventions/page-paths.ts";
import { statusLabel } from "../strings/status-words.ts";
import type { Entry } from "./entry.ts";
import type { Linked } from "./linked.ts";
import type { Fact } from "./site.ts";
import { encodeLoosely } from "./url-parts.ts";

type Maybe = readonly [label: string, value: string | undefined, href?: string];

export function productVersionOf(entry: Entry, { content }: Linked): string | undefined {
  return entry.parsed.frontMatter.productVersion ?? content.settings.product_version;
}

export function stripOf(entry: Entry, linked: Linked): Fact[] {
  if (!entry.source) return [];
  const { strings, statuses } = linked;
  const { audience, lastVerified } = entry.parsed.frontMatter;
  const status = statuses.of(entry);
  return present([
    [strings.status, status && statusLabel(status.name, strings), status?.href],
    [strings.audience, audience.join(", ")],
    [strings.lastVerified, lastVerified?.value],
    [strings.productVersion, productVersionOf(entry, linked)],
  ]);
}

/** What a typed page's front matter says, so that a reader sees all that a tool would answer. */
export function factsOf(entry: Entry, { strings, relations, base }: Linked): Fact[] {
  const { type, frontMatter: facts, releases } = entry.parsed;
  const replacement = relations.replacementOf(entry);
  const release = releases.find(({ anchor }) => !anchor);
  const byType: Partial<Record<PageType, readonly Maybe[]>> = {
    capability: [
      [strings.since, facts.since],
      [
        strings.replacedBy,
        replacement?.title ?? facts.replacedBy?.value,
        replacement && pageUrl(base, replacement.id),
      ],
      ...Object.entries(facts.limits ?? {}),
    ],
    technology: [
      [strings.version, facts.version],
      [strings.role, facts.role],
      address(strings.homepage, facts.homepage),
    ],
    protocol: [
      [strings.revision, facts.revision],
      [strings.supportedRevisions, facts.supportedRevisions?.join(", ")],
      [strings.role, facts.role],
      address(strings.specification, facts.specUrl),
    ],
    release: [
      [strings.version, release?.version],
      [strings.date, release?.date],
    ],
  };
  return present(byType[type] ?? []);
}

function address(label: string, url: string | undefined): Maybe {
  return [label, url, url && /^https?:\/\//i.test(url) ? encodeLoosely(url) : undefined];
}

function present(facts: readonly Maybe[]): Fact[] {
  return facts.flatMap(([label, value, href]) => (value ? [{ label, value, href }] : []));
}
