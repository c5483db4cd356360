import { PGlite } from "@electric-sql/pglite";
import type { Database } from "../../../server/workspace/library.ts";

/**
 * PostgreSQL in this process, as a pool of one session for each role. For examples and tests only: PGlite has no logins,
 * so a role is put on by a superuser.
 */
export async function openPglite(): Promise<{ as(role: string): Database; stop(): Promise<void> }> {
  const pglite = await PGlite.create();
  let free: Promise<void> = Promise.resolve();
  const as = (role: string): Database => ({
    async connect() {
      const turn = free;
      let giveBack = (): void => {};
      free = new Promise((resolve) => {
        giveBack = resolve;
      });
      await turn;
      await pglite.exec(`set session authorization ${role}`);
      return {
        query: async <Row>(sql: string, values: readonly unknown[] = []) =>
          (await pglite.query<Row>(sql, [...values])).rows,
        release: (isBroken) =>
          void (isBroken ? pglite.exec("rollback") : Promise.resolve()).finally(giveBack),
      };
    },
    close: () => free,
  });
  return { as, stop: () => free.then(() => pglite.close()) };
}
