import type { Query } from "./database.ts";
import { SCHEMA_VERSION, schemaVersion } from "./migrations.ts";
import { SetupError } from "./setup-error.ts";

/** The login role and all that it could switch to, since one statement of a tool is enough to switch. */
const ROLES = "select * from pg_roles where pg_has_role(session_user, oid, 'MEMBER')";

const STRONG_ROLES = `
  select rolname as name, rolname = session_user as "isLogin", case
    when rolsuper then 'is a superuser'
    when rolbypassrls then 'has BYPASSRLS'
    when rolcreaterole then 'has CREATEROLE'
    when rolreplication then 'has REPLICATION'
    when rolname in ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program')
      then 'can reach the files of the database'
  end as fault
  from (${ROLES}) role order by 2 desc, 1`;

/** A materialized view or a foreign table can have no policy, and a view reads with its owner's rights by default. */
const RELATIONS = `
  with role as materialized (${ROLES})
  select nspname || '.' || relname as name, relowner in (select oid from role) as "isOwned", case
    when relowner in (select oid from role) then 'is owned by the role. Give it to another: ALTER TABLE … OWNER TO …'
    when relkind in ('m', 'f') then 'cannot have row-level security. Revoke the access'
    when relkind = 'v' then case
      when not exists (
        select from pg_options_to_table(reloptions)
        where case when option_name = 'security_invoker' then option_value::boolean end
      ) then 'is a view that reads as its owner. Run: ALTER VIEW … SET (security_invoker = true)' end
    when not (relrowsecurity and relforcerowsecurity)
      then 'does not force row-level security. Run: ALTER TABLE … ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY'
  end as fault
  from pg_class relation join pg_namespace space on space.oid = relnamespace
  where relkind in ('r', 'p', 'v', 'm', 'f') and nspname !~ '^(pg_|information_schema$)'
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = relation.oid and deptype = 'e')
    and (nspname = 'lockstep' or exists (
      select from role
      where role.oid = relowner
        or has_any_column_privilege(role.oid, relation.oid, 'select, insert, update')
        or has_table_privilege(role.oid, relation.oid, 'delete')
    ))
  order by 1`;

const USE_PLAIN_ROLE = "Connect as a plain role that owns no table: CREATE ROLE tools LOGIN PASSWORD '…'";

interface Finding {
  readonly name: string;
  readonly fault: string | null;
}

/** Throws unless row-level security binds this session on every table that it can reach, `sharedTables` aside. */
export async function checkIsolation(query: Query, sharedTables: readonly string[]): Promise<void> {
  const roles = await query<Finding & { isLogin: boolean }>(STRONG_ROLES);
  const strong = roles.find(({ fault }) => fault);
  if (strong) {
    const subject = strong.isLogin
      ? `The role "${strong.name}"`
      : `The role can become "${strong.name}", which`;
    throw new SetupError(
      `${subject} ${strong.fault}, so row-level security would not hold it. ${USE_PLAIN_ROLE}`,
    );
  }
  if ((await schemaVersion(query)) < SCHEMA_VERSION) {
    throw new SetupError(
      "The database lacks Lockstep's current tables. As its owner, run: lockstep keys migrate",
    );
  }
  const relations = await query<Finding & { isOwned: boolean }>(RELATIONS);
  if (relations.some(({ name, isOwned }) => isOwned && name.startsWith("lockstep."))) {
    throw new SetupError(`The role owns Lockstep's tables, or can become their owner. ${USE_PLAIN_ROLE}`);
  }
  const isShared = (name: string): boolean => !name.startsWith("lockstep.") && sharedTables.includes(name);
  const open = relations.filter(({ name, fault }) => fault && !isShared(name));
  if (open.length) {
    throw new SetupError(
      [
        "A tool could reach another workspace's rows:",
        ...open.map(({ name, fault }) => `- ${name} ${fault}`),
        "A table that every workspace may see goes in `sharedTables`, as SCHEMA.TABLE.",
      ].join("\n"),
    );
  }
}
