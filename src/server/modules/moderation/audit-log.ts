import { sql } from "kysely";
import type { AuditEntry, AuditQuery } from "../../../contract/api/moderation.ts";
import { word } from "../../../contract/words.ts";
import { AUDIT_ACTIONS, AUDIT_DETAILS } from "../../platform/audit-phrases.ts";
import { type Db, desc, readPage } from "../../platform/database/index.ts";
import { wordStored } from "../../platform/phrases.ts";
import { findByUsername, loadPeople } from "../accounts/index.ts";

function accountIn(subject: string): number | null {
  const id = subject.match(/^user:(\d+)$/)?.[1];
  return id ? Number(id) : null;
}

async function matching(db: Db, q: string) {
  const person = await findByUsername(db, q);
  const subject = person ? `user:${person.id}` : q;
  // Codes are searched by their words, which the database doesn't have.
  const isFound = (words: string) => words.toLowerCase().includes(q.toLowerCase());
  const codes = Object.entries(AUDIT_ACTIONS).flatMap(([code, action]) =>
    isFound(word(action)) ? code : [],
  );
  const used = await db.selectFrom("auditLog").select("detailPhrase").distinct().execute();
  const phrases = used
    .filter(({ detailPhrase }) => isFound(wordStored(AUDIT_DETAILS, detailPhrase, "")))
    .map(({ detailPhrase }) => detailPhrase);
  return sql<boolean>`(
    subject = ${subject} or strpos(lower(action || ' ' || detail), lower(${q})) > 0
    or action_code = any(${codes}::text[]) or detail_phrase = any(${phrases}::jsonb[]))`;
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
  return rows.map(({ actionCode, detailPhrase, ...row }) => ({
    ...row,
    action: actionCode ? word(AUDIT_ACTIONS[actionCode]) : row.action,
    detail: wordStored(AUDIT_DETAILS, detailPhrase, row.detail),
    actor: people.find(row.actorId),
    person: people.find(accountIn(row.subject)),
    createdAt: row.createdAt.toISOString(),
  }));
}
