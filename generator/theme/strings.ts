/** The interface's words. `theme.strings` in site.yaml replaces any of them, by its key in snake_case. */
export const DEFAULT_STRINGS = {
  status: "Status",
  audience: "Audience",
  lastVerified: "Last verified",
  productVersion: "Product version",
  related: "Related",
  inThisSection: "In this section",
  capabilities: "Capabilities",
  terms: "Terms",
  releases: "Releases",
  statuses: "Statuses",
  statusesLead: "What each status in these docs means.",
  noStatus: "No status",
  since: "Since",
  replacedBy: "Replaced by",
  version: "Version",
  date: "Date",
  role: "Role",
  homepage: "Homepage",
  revision: "Revision",
  supportedRevisions: "Supported revisions",
  specification: "Specification",
} as const;

export type Strings = Readonly<Record<keyof typeof DEFAULT_STRINGS, string>>;
