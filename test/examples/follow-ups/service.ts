// An example, not part of Lockstep: the domain service of a small product. Its screens and its tools both call it.
import type { Query } from "../../../server/workspace/library.ts";

const WORKSPACE = "workspace text not null default lockstep.workspace()";
const ID = "id integer generated always as identity primary key";

const TABLES: Record<string, string> = {
  settings:
    "autonomy text not null check (autonomy in ('ask-before-send', 'autonomous')), unique (workspace)",
  contacts:
    "address text not null, do_not_contact boolean not null default false, unique (workspace, address)",
  followups: "address text not null, subject text not null",
  drafts: "address text not null, body text not null, released_by text",
  outbox: "address text not null, body text not null",
  timeline: "address text not null, event text not null",
};

export type Reply =
  | { readonly state: "sent" | "held"; readonly id: number }
  | { readonly state: "refused"; readonly reason: string };

/** Run as the owner, after Lockstep's own migrations. */
export async function createTables(query: Query, toolRole: string): Promise<void> {
  for (const [table, columns] of Object.entries(TABLES)) {
    await query(`create table ${table} (${ID}, ${WORKSPACE}, ${columns})`);
    await query(`alter table ${table} enable row level security, force row level security`);
    await query(`create policy tools on ${table} using (workspace = (select lockstep.workspace()))`);
    await query(`create policy product on ${table} to current_user using (true)`);
  }
  // With no UPDATE, no key can release a draft, change the autonomy or clear a do-not-contact entry.
  await query(`grant select on ${Object.keys(TABLES).join(", ")} to ${toolRole}`);
  await query(`grant insert on drafts, outbox, timeline to ${toolRole}`);
}

/** Two contacts, one of whom must not be written to, and twelve follow-ups. */
export async function addWorkspace(query: Query, workspace: string, autonomy: string): Promise<void> {
  await query("insert into settings (workspace, autonomy) values ($1, $2)", [workspace, autonomy]);
  await query(
    `insert into contacts (workspace, address, do_not_contact)
    values ($1, 'buyer@example.com', false), ($1, 'opted-out@example.com', true)`,
    [workspace],
  );
  await query(
    `insert into followups (workspace, address, subject)
    select $1, 'buyer@example.com', $1 || ' order ' || n from generate_series(1, 12) n`,
    [workspace],
  );
}

export async function listFollowups(query: Query, workspace: string, after: number, limit: number) {
  const rows = await query<{ id: number; address: string; subject: string }>(
    "select id, address, subject from followups where workspace = $1 and id > $2 order by id limit $3",
    [workspace, after, limit + 1],
  );
  return { followups: rows.slice(0, limit), next: rows.length > limit ? rows[limit - 1]?.id : undefined };
}

export async function reply(query: Query, workspace: string, to: string, body: string): Promise<Reply> {
  const address = to.toLowerCase();
  const [contact] = await query<{ do_not_contact: boolean; autonomy: string }>(
    "select do_not_contact, autonomy from contacts join settings using (workspace) where workspace = $1 and address = $2",
    [workspace, address],
  );
  if (!contact) return { state: "refused", reason: `${address} is not a contact.` };
  if (contact.do_not_contact) {
    await note(query, workspace, address, "reply refused: do not contact");
    return { state: "refused", reason: `${address} is on the do-not-contact list.` };
  }
  const isHeld = contact.autonomy === "ask-before-send";
  const [{ id }] = await query<{ id: number }>(
    `insert into ${isHeld ? "drafts" : "outbox"} (workspace, address, body) values ($1, $2, $3) returning id`,
    [workspace, address, body],
  );
  await note(query, workspace, address, isHeld ? "reply held for a person" : "reply sent");
  return { state: isHeld ? "held" : "sent", id };
}

/** A person's command. No tool calls it, and the role of the tools could not run it. */
export async function releaseDraft(
  query: Query,
  workspace: string,
  id: number,
  person: string,
): Promise<boolean> {
  const released = await query(
    `with draft as (
      update drafts set released_by = $3
      where workspace = $1 and id = $2 and released_by is null
        and address not in (select address from contacts where workspace = $1 and do_not_contact)
      returning workspace, address, body
    ), sent as (insert into outbox (workspace, address, body) select * from draft)
    insert into timeline (workspace, address, event) select workspace, address, 'draft released by ' || $3 from draft
    returning id`,
    [workspace, id, person],
  );
  return released.length > 0;
}

async function note(query: Query, workspace: string, address: string, event: string): Promise<void> {
  await query("insert into timeline (workspace, address, event) values ($1, $2, $3)", [
    workspace,
    address,
    event,
  ]);
}
