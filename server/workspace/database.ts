import { SetupError } from "./setup-error.ts";

/** Runs one statement, with `$1`, `$2` and so on for `values`, and gives its rows. */
export type Query = <Row = Record<string, unknown>>(
  sql: string,
  values?: readonly unknown[],
) => Promise<Row[]>;

export interface Connection {
  /** It must use PostgreSQL's extended protocol, which refuses a text of several statements. */
  readonly query: Query;
  release(isBroken: boolean): void;
}

/** A pool of sessions that nothing else uses. */
export interface Database {
  connect(): Promise<Connection>;
  close(): Promise<void>;
}

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

/** A URL, or by default `DATABASE_URL`, is opened with `pg`. A server that is silent for `patienceMs` counts as down. */
export async function openDatabase(
  given: string | Database | undefined,
  patienceMs?: number,
): Promise<Database> {
  const database = given ?? process.env.DATABASE_URL;
  if (!database) throw new SetupError("No database is named. Set DATABASE_URL to a postgres:// URL.");
  if (typeof database !== "string") return database;
  if (!/^postgres(?:ql)?:\/\//.test(database)) {
    throw new SetupError("The database's URL must have the form postgres://USER:PASSWORD@HOST/NAME.");
  }
  const { default: pg } = await import("pg").catch(() => {
    throw new SetupError('Workspace tools need the package "pg". Install it with: npm install pg');
  });
  const pool = new pg.Pool({
    connectionString: database,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: patienceMs,
    keepAlive: true,
  });
  // A lost connection fails its next query. Without these listeners it would also end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return {
    async connect() {
      const client = await pool.connect();
      return {
        async query(text, values = []) {
          const statement = { text, values: [...values], queryMode: "extended" };
          return (await client.query(statement)).rows;
        },
        release: (isBroken) => client.release(isBroken),
      };
    },
    close: () => pool.end(),
  };
}

/** Lends a session, and returns it to the pool with no setting, role, lock or temporary table left in it. */
export async function withSession<Result>(
  database: Database,
  work: (query: Query) => Promise<Result>,
): Promise<Result> {
  const { query, release } = await database.connect();
  let result: Result;
  try {
    result = await work(query);
  } catch (error) {
    // Closing the session also rolls back whatever transaction it is in.
    release(true);
    throw error;
  }
  await query("discard all").then(
    () => release(false),
    () => release(true),
  );
  return result;
}
