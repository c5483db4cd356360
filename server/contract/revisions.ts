export const MODERN_REVISION = "2026-07-28";

/** Newest first. */
export const LEGACY_REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26"] as const;

export const REVISIONS = [MODERN_REVISION, ...LEGACY_REVISIONS] as const;

export type Revision = (typeof REVISIONS)[number];
