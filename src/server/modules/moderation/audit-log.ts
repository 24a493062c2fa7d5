import { sql } from "kysely";
import type { AuditEntry, AuditQuery } from "../../../contract/api/moderation.ts";
import { type Db, desc, readPage } from "../../platform/database/index.ts";
import { findByUsername, loadPeople } from "../accounts/index.ts";

function accountIn(subject: string): number | null {
  const id = subject.match(/^user:(\d+)$/)?.[1];
  return id ? Number(id) : null;
}

async function matching(db: Db, q: string) {
  const person = await findByUsername(db, q);
  const subject = person ? `user:${person.id}` : q;
  return sql<boolean>`(subject = ${subject} or strpos(lower(action || ' ' || detail), lower(${q})) > 0)`;
}

export async function listAudit(db: Db, { before, actor, q, ...page }: AuditQuery): Promise<AuditEntry[]> {
  let query = db.selectFrom("auditLog").selectAll();
  if (before) query = query.where("id", "<", before);
  if (actor) query = query.where("actorId", "=", (await findByUsername(db, actor))?.id ?? 0);
  if (q) query = query.where(await matching(db, q));
  const rows = await readPage(query, page, [desc("id")]);

  const named = rows.flatMap(({ actorId, subject }) => [actorId, accountIn(subject)]);
  const people = await loadPeople(
    db,
    named.filter((id) => id !== null),
  );
  return rows.map((row) => ({
    ...row,
    actor: people.find(row.actorId),
    person: people.find(accountIn(row.subject)),
    createdAt: row.createdAt.toISOString(),
  }));
}
