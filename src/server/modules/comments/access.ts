// Who sees a comment. A reply shares the fate of its thread's head.
import { type Expression, sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isUnblocked, maySee, wantsToSee } from "../social/index.ts";
import type { Keepers, Subjects } from "./subjects.ts";

const author = sql.ref<number>("comments.userId");

const isFreeOf = (flag: "removed" | "hidden") => sql<boolean>`(
  not ${sql.ref(`comments.${flag}`)}
  and not exists (select from comments head where head.id = comments.parent_id and ${sql.ref(`head.${flag}`)})
)`;

/** For a query on `comments`. A curator can't see, so can't delete, those of someone they blocked: nobody sees them. */
export function isPublicComment(curator?: Expression<number>) {
  const isAdmitted = curator ? isUnblocked(curator, author) : sql`true`;
  return sql<boolean>`(${isFreeOf("removed")} and ${isFreeOf("hidden")} and ${isAdmitted})`;
}

/** What the host has hidden still shows to the host and to its author. */
export function isKeptFor(readerId: number | undefined, { hostId }: Keepers) {
  if (readerId !== undefined && readerId === hostId) return isFreeOf("removed");
  return sql<boolean>`(${isFreeOf("removed")} and (${isFreeOf("hidden")} or ${author} = ${readerId ?? 0}))`;
}

export function isShownTo(viewer: Viewer | null, keepers: Keepers) {
  return sql<boolean>`(
    ${isKeptFor(viewer?.id, keepers)} and ${wantsToSee(viewer?.id, author)} and ${maySee(keepers.curatorId, author)}
  )`;
}

export function findComment(db: Db, id: number) {
  return db
    .selectFrom("comments")
    .selectAll()
    .where("id", "=", id)
    .where(isFreeOf("removed"))
    .executeTakeFirst();
}

export async function mayRead(db: Db, subjects: Subjects, id: number, viewer: Viewer): Promise<boolean> {
  const comment = await findComment(db, id);
  if (!comment) return false;
  const rules = subjects[comment.subjectKind];
  if (!(await rules.isVisible(db, comment.subjectId, viewer))) return false;
  const readable = await db
    .selectFrom("comments")
    .select("id")
    .where("id", "=", id)
    .where(isKeptFor(viewer.id, await rules.describe(db, comment.subjectId)))
    .where(maySee(viewer.id, author))
    .executeTakeFirst();
  return readable !== undefined;
}
