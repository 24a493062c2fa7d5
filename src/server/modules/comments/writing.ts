import { type Expression, sql } from "kysely";
import { msg } from "../../../contract/words.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { signalNotified } from "../notifications/index.ts";
import { maySee } from "../social/index.ts";
import { isKeptFor } from "./access.ts";
import { notifyOfComment } from "./news.ts";
import { type Keepers, type Subject, type Subjects, signalNewTotal } from "./subjects.ts";
import type { CommentRow } from "./views.ts";

interface NewComment {
  subject: Subject;
  userId: number;
  content: string;
  replyTo?: number | null;
}

async function findAnswered(tx: Db, id: number, { subject, userId }: NewComment, keepers: Keepers) {
  // The thread's head is locked first, as deleting it does, or the two could wait for each other.
  await tx
    .selectFrom("comments")
    .select("id")
    .where("id", "=", tx.selectFrom("comments").select("parentId").where("id", "=", id))
    .forKeyShare()
    .execute();
  return tx
    .selectFrom("comments")
    .selectAll()
    .where((eb) => eb.and({ ...subject, id }))
    .where(maySee(userId, sql.ref("comments.userId")))
    .where(isKeptFor(userId, keepers))
    .forKeyShare()
    .executeTakeFirstOrThrow(() => notFound(msg("That comment doesn't exist.")).about("replyTo"));
}

export function addComment(platform: Platform, subjects: Subjects, comment: NewComment): Promise<CommentRow> {
  const { subject, userId, content, replyTo } = comment;
  return transact(platform.db, async (tx) => {
    const rules = subjects[subject.subjectKind];
    await rules.hold?.(tx, subject.subjectId);
    const keepers = await rules.describe(tx, subject.subjectId);
    const answered = replyTo ? await findAnswered(tx, replyTo, comment, keepers) : undefined;
    // Threads are one level deep: a reply to a reply joins the same thread.
    const parentId = answered && (answered.parentId ?? answered.id);
    const added = await tx
      .insertInto("comments")
      .values({ ...subject, userId, content, parentId })
      .returningAll()
      .executeTakeFirstOrThrow();
    await notifyOfComment(platform, tx, subjects, added, answered?.userId);
    signalNewTotal(platform, tx, subject);
    return added;
  });
}

function signalThreadNews(platform: Platform, tx: Db, id: number): Promise<void> {
  const thread = sql`select 'comment:' || id from comments where id = ${id} or parent_id = ${id}`;
  return signalNotified(platform, tx, thread);
}

/** Its replies go with it. */
export function removeComment(platform: Platform, db: Db, comment: CommentRow): Promise<void> {
  return transact(db, async (tx) => {
    // Replies on their way arrive first, so that they go too.
    await tx.selectFrom("comments").select("id").where("id", "=", comment.id).forUpdate().execute();
    await signalThreadNews(platform, tx, comment.id);
    await tx
      .deleteFrom("comments")
      .where((eb) => eb.or({ id: comment.id, parentId: comment.id }))
      .execute();
    signalNewTotal(platform, tx, comment);
  });
}

/** Hides or removes a comment with its replies, or brings it back. */
export function setCommentFlags(
  platform: Platform,
  db: Db,
  id: number,
  flags: { hidden?: boolean; removed?: boolean },
) {
  return transact(db, async (tx) => {
    const comment = await tx
      .updateTable("comments")
      .set(flags)
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirst();
    if (!comment) return;
    signalNewTotal(platform, tx, comment);
    await signalThreadNews(platform, tx, id);
  });
}

/** For a subject that is being deleted. */
export async function removeCommentsOn(tx: Db, subject: Subject): Promise<void> {
  await tx
    .deleteFrom("comments")
    .where((eb) => eb.and(subject))
    .execute();
}

/** For many subjects of one kind. `ids` is a query. */
export async function removeCommentsOnAll(
  tx: Db,
  subjectKind: Subject["subjectKind"],
  ids: Expression<{ id: number }>,
): Promise<void> {
  await tx
    .deleteFrom("comments")
    .where("subjectKind", "=", subjectKind)
    .where(sql<boolean>`subject_id in ${ids}`)
    .execute();
}
