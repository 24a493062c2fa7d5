import { sql } from "kysely";
import type { Member, MemberFilter } from "../../../../contract/api/accounts-members.ts";
import { type Db, desc, readPage } from "../../../platform/database/index.ts";
import { PERSON_COLUMNS, toPerson } from "../people.ts";

const GROUPS = {
  all: sql<boolean>`admission <> 'declined'`,
  waiting: sql<boolean>`admission = 'waiting'`,
  declined: sql<boolean>`admission = 'declined'`,
  staff: sql<boolean>`role <> 'user'`,
  suspended: sql<boolean>`suspended_at is not null`,
};

/** An email address is its owner's alone, so it is neither shown nor searched. */
export async function listMembers(db: Db, { q, show, before, ...page }: MemberFilter): Promise<Member[]> {
  let query = db
    .selectFrom("users")
    .select([...PERSON_COLUMNS, "role", "admission", "suspendedAt", "createdAt"])
    .where("kind", "<>", "audience")
    .where("deletedAt", "is", null)
    .where(GROUPS[show]);
  if (q)
    query = query.where(sql<boolean>`strpos(search_fold(name || ' @' || username), search_fold(${q})) > 0`);
  if (before) query = query.where("id", "<", before);
  const rows = await readPage(query, page, [desc("id")]);
  return rows.map((row) => ({
    ...toPerson(row),
    role: row.role,
    admission: row.admission,
    isSuspended: row.suspendedAt !== null,
    createdAt: row.createdAt.toISOString(),
  }));
}
