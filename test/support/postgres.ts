import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findProgram, lacks } from "./needs.ts";

/** Debian keeps the server's programs off the PATH. */
function serverPrograms() {
  const debian = "/usr/lib/postgresql";
  const folders = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, "bin"))
    : [];
  const initdb =
    folders.map((folder) => join(folder, "initdb")).findLast(existsSync) ?? findProgram("initdb");
  return initdb && dirname(initdb);
}

export const lacksPostgres = () => lacks("a PostgreSQL server", serverPrograms());

/** A new cluster on a private socket that logs every statement and parameter. The caller must `stop()` it. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "lockstep-pg-"));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(serverPrograms(), program), ["-D", join(folder, "data"), ...args], {
      ...user,
      cwd: folder,
      stdio: "pipe",
    });
  const settings = `-c listen_addresses= -c unix_socket_directories=${folder} -c fsync=off -c log_statement=all -p 5432`;
  const resume = () => run("pg_ctl", "-w", "-l", join(folder, "log"), "-o", settings, "start");
  const crash = () => run("pg_ctl", "-w", "-m", "immediate", "stop");

  run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  resume();
  return {
    as: (role, database = "postgres") =>
      `postgres://${role}@localhost:5432/${database}?host=${encodeURIComponent(folder)}`,
    log: () => readFileSync(join(folder, "log"), "utf8"),
    crash,
    resume,
    stop() {
      if (existsSync(join(folder, "data/postmaster.pid"))) crash();
      rmSync(folder, { recursive: true });
    },
  };
}
