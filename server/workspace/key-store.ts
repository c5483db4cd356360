import { type Database, openDatabase, type Query, withSession } from "./database.ts";
import { migrate, SCHEMA_VERSION, schemaVersion } from "./migrations.ts";
import { newKey, sha256, withoutKeys } from "./secrets.ts";
import { SetupError } from "./setup-error.ts";
import { SCOPES, type Scope } from "./workspace-tool.ts";

export interface KeyRecord {
  readonly id: string;
  readonly workspace: string;
  readonly scopes: readonly Scope[];
  readonly label: string;
  readonly createdAt: Date;
  readonly revokedAt: Date | null;
}

export type AuditOutcome =
  | "done"
  | "held"
  | "refused"
  | "failed"
  | "replayed"
  | "no-key"
  | "unknown-key"
  | "revoked-key"
  | "missing-scope"
  | "invalid-arguments"
  | "idempotency-conflict"
  | "over-allowance";

export interface AuditEntry {
  readonly id: string;
  readonly at: Date;
  /** Both are null for a call that came with no known key. */
  readonly workspace: string | null;
  readonly keyId: string | null;
  readonly tool: string;
  readonly outcome: AuditOutcome;
}

export interface KeyStore {
  /** Creates or updates Lockstep's tables, and gives how many migrations that took. */
  migrate(): Promise<number>;
  /** Migrates first. `key` is not stored, and cannot be had again. */
  issue(request: {
    workspace: string;
    scopes: readonly Scope[];
    label?: string;
  }): Promise<KeyRecord & { key: string }>;
  list(filter?: { workspace?: string }): Promise<KeyRecord[]>;
  /** Takes the key's id or the key itself. Revoking twice changes nothing. */
  revoke(id: string): Promise<KeyRecord>;
  /** Newest first. `before` is the id of an entry. */
  audit(filter?: {
    workspace?: string;
    keyId?: string;
    before?: string;
    limit?: number;
  }): Promise<AuditEntry[]>;
  close(): Promise<void>;
}

const KEY_COLUMNS = 'id, workspace, scopes, label, created_at as "createdAt", revoked_at as "revokedAt"';
const ONE_LINE = /^[^\p{Cc}]{0,200}$/u;

/** Administers keys, as the role that owns Lockstep's tables. The server itself never needs that role. */
export async function openKeyStore(options: { database?: string | Database } = {}): Promise<KeyStore> {
  const database = await openDatabase(options.database);
  const asOwner = <Row>(sql: string, values: readonly unknown[]): Promise<Row[]> =>
    withSession(database, async (query) => {
      await checkOwnership(query);
      return query<Row>(sql, values);
    });

  return {
    migrate: () => withSession(database, migrate),

    async issue({ workspace, scopes, label = "" }) {
      if (
        !workspace ||
        workspace !== workspace.trim() ||
        !ONE_LINE.test(workspace) ||
        !ONE_LINE.test(label)
      ) {
        throw new SetupError(
          "A workspace's name and a label are one line of at most 200 characters. The name cannot be empty, or begin or end with a space.",
        );
      }
      if (!scopes.length || scopes.some((scope) => !SCOPES.includes(scope))) {
        throw new SetupError("A key's scopes are read, write, or both.");
      }
      await withSession(database, migrate);
      const { id, key } = newKey();
      const [record] = await asOwner<KeyRecord>(
        `insert into lockstep.keys (id, hash, workspace, scopes, label) values ($1, $2, $3, $4, $5) returning ${KEY_COLUMNS}`,
        [
          id,
          sha256(key),
          withoutKeys(workspace),
          SCOPES.filter((scope) => scopes.includes(scope)),
          withoutKeys(label),
        ],
      );
      return { ...(record as KeyRecord), key };
    },

    list: ({ workspace } = {}) =>
      asOwner(
        `select ${KEY_COLUMNS} from lockstep.keys where $1::text is null or workspace = $1 order by created_at, id`,
        [workspace],
      ),

    async revoke(given) {
      const [record] = await asOwner<KeyRecord>(
        `update lockstep.keys set revoked_at = coalesce(revoked_at, now()) where id = $1 returning ${KEY_COLUMNS}`,
        [idOf(given)],
      );
      if (!record) throw new SetupError("No key has that id. See them with: lockstep keys list");
      return record;
    },

    audit: ({ workspace, keyId, before, limit = 100 } = {}) =>
      asOwner(
        `select id::text, at, workspace, key_id as "keyId", tool, outcome from lockstep.audit entry
        where ($1::text is null or workspace = $1) and ($2::text is null or key_id = $2) and ($3::bigint is null or id < $3)
        order by entry.id desc limit $4`,
        [workspace, keyId && idOf(keyId), before, limit],
      ),

    close: () => database.close(),
  };
}

/** Keeps a key that was given in place of its id, even in part, out of the database's own log. */
function idOf(given: string): string {
  return given.trim().replace(/^lsk_([0-9a-f]{12}).*/s, "$1");
}

/** Row-level security would show any other role an empty list, which would read as "no keys". */
async function checkOwnership(query: Query): Promise<void> {
  if ((await schemaVersion(query)) < SCHEMA_VERSION) {
    throw new SetupError("The database lacks Lockstep's current tables. Run: lockstep keys migrate");
  }
  const [other] = await query<{ owner: string }>(
    `select tableowner as owner from pg_tables
    where schemaname = 'lockstep' and tablename = 'keys' and not pg_has_role(tableowner, 'USAGE')`,
  );
  if (other)
    throw new SetupError(`Keys are administered by the role "${other.owner}". Name it in DATABASE_URL.`);
}
