import type { Query } from "./database.ts";

/**
 * A call is bound to its workspace by the hash of its key, in the setting `lockstep.credential`, and not by the
 * workspace's name. Any statement can change a setting, but only to a hash that it knows, and `keys` shows a session
 * no key but its own. For the same reason the grants can go to PUBLIC, and no migration has to manage roles.
 */
const FIRST = [
  "create schema lockstep",
  "grant usage on schema lockstep to public",
  "create table lockstep.migrations (version integer primary key, applied_at timestamptz not null default now())",
  `create table lockstep.keys (
    id text primary key,
    hash text not null unique,
    workspace text not null,
    scopes text[] not null,
    label text not null,
    created_at timestamptz not null default now(),
    revoked_at timestamptz
  )`,
  `create function lockstep.workspace() returns text language sql stable
    return (select workspace from lockstep.keys where hash = current_setting('lockstep.credential', true))`,
  `create function lockstep.key_id() returns text language sql stable
    return (select id from lockstep.keys where hash = current_setting('lockstep.credential', true))`,
  `create table lockstep.audit (
    id bigint generated always as identity primary key,
    at timestamptz not null default clock_timestamp(),
    workspace text default lockstep.workspace(),
    key_id text default lockstep.key_id(),
    tool text not null,
    outcome text not null
  )`,
  "create index on lockstep.audit (key_id, id)",
  "create index on lockstep.audit (workspace, id)",
  `create table lockstep.results (
    workspace text not null default lockstep.workspace(),
    idempotency_hash text not null,
    request_hash text not null,
    result text not null,
    created_at timestamptz not null default now(),
    primary key (workspace, idempotency_hash)
  )`,
  `create table lockstep.usage (
    workspace text not null,
    month date not null,
    calls bigint not null,
    primary key (workspace, month)
  )`,
  // It runs as the owner, so that the role of the tools can raise the count and never lower it.
  `create function lockstep.meter(allowance numeric) returns boolean language sql
    security definer set search_path = pg_catalog, pg_temp as $$
      with counted as (
        insert into lockstep.usage as used (workspace, month, calls)
        select lockstep.workspace(), date_trunc('month', now() at time zone 'UTC'), 1 where allowance >= 1
        on conflict (workspace, month) do update set calls = used.calls + 1 where used.calls + 1 <= allowance
        returning 1
      )
      select exists (select from counted)
    $$`,
  "grant execute on all functions in schema lockstep to public",
  ...["migrations", "keys", "audit", "results", "usage"].flatMap((table) => [
    `alter table lockstep.${table} enable row level security, force row level security`,
    `create policy administration on lockstep.${table} to current_user using (true)`,
  ]),
  "create policy calls on lockstep.migrations for select using (true)",
  "create policy calls on lockstep.keys for select using (hash = current_setting('lockstep.credential', true))",
  "create policy calls on lockstep.audit for insert with check (workspace is not distinct from lockstep.workspace())",
  "create policy reading on lockstep.results for select using (workspace = (select lockstep.workspace()))",
  "create policy writing on lockstep.results for insert with check (workspace = lockstep.workspace())",
  "grant select on lockstep.migrations, lockstep.keys, lockstep.results to public",
  "grant insert (tool, outcome) on lockstep.audit to public",
  "grant insert (idempotency_hash, request_hash, result) on lockstep.results to public",
];

/** Add to the end, and never edit one that has been released. */
const MIGRATIONS: readonly (readonly string[])[] = [FIRST];

export const SCHEMA_VERSION = MIGRATIONS.length;

export async function schemaVersion(query: Query): Promise<number> {
  // Read from the catalogue itself: to_regclass may answer from a cache that predates another session's migration.
  const ledgers = await query(
    "select from pg_tables where schemaname = 'lockstep' and tablename = 'migrations'",
  );
  if (!ledgers.length) return 0;
  const [row] = await query<{ version: number | null }>(
    "select max(version) as version from lockstep.migrations",
  );
  return row?.version ?? 0;
}

/** Applies what is missing, all or none, and gives how many. Of several at once, one works and the others wait. */
export async function migrate(query: Query): Promise<number> {
  await query("select pg_advisory_lock(hashtextextended('lockstep migrations', 0))");
  await query("begin");
  const version = await schemaVersion(query);
  const missing = MIGRATIONS.slice(version);
  for (const [index, statements] of missing.entries()) {
    for (const statement of statements) await query(statement);
    await query("insert into lockstep.migrations (version) values ($1)", [version + index + 1]);
  }
  await query("commit");
  return missing.length;
}
