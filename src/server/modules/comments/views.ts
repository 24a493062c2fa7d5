import { type Expression, type Selectable, sql } from "kysely";
import { hasRole } from "../../../contract/accounts.ts";
import type { Comment } from "../../../contract/api/comments.ts";
import type { Page } from "../../../contract/api/fields.ts";
import { anyOf, asc, type Db, desc, readPage } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { wantsToSee } from "../social/index.ts";
import { isPublicComment, isShownTo } from "./access.ts";
import type { Keepers, Subject, SubjectKind } from "./subjects.ts";

export type CommentRow = Selectable<Tables["comments"]>;

export function mayDelete(comment: CommentRow, viewer: Viewer | null, curatorId?: number): boolean {
  return (
    viewer !== null && ([comment.userId, curatorId].includes(viewer.id) || hasRole(viewer.role, "moderator"))
  );
}

/** The rows are all on one subject. */
export async function viewComments(
  db: Db,
  rows: CommentRow[],
  viewer: Viewer | null,
  keepers: Keepers,
): Promise<Comment[]> {
  const ids = rows.map((row) => row.id);
  const people = await loadPeople(
    db,
    rows.map((row) => row.userId),
  );
  const liked = await db
    .selectFrom("commentLikes")
    .select("commentId")
    .where("commentId", "=", anyOf(ids))
    .where("userId", "=", viewer?.id ?? 0)
    .execute();
  const threads = await db
    .selectFrom("comments")
    .select((eb) => ["parentId", eb.fn.countAll<number>().as("replies")])
    .where("parentId", "=", anyOf(ids))
    .where(isShownTo(viewer, keepers))
    .groupBy("parentId")
    .execute();
  return rows.map((row) => ({
    id: row.id,
    userId: row.userId,
    user: people.get(row.userId),
    content: row.content,
    likes: row.likes,
    isLiked: liked.some(({ commentId }) => commentId === row.id),
    parentId: row.parentId,
    replies: threads.find(({ parentId }) => parentId === row.id)?.replies ?? 0,
    canDelete: mayDelete(row, viewer, keepers.curatorId),
    isHidden: row.hidden,
    canHide: viewer !== null && viewer.id === keepers.hostId,
    createdAt: row.createdAt.toISOString(),
  }));
}

/** A subject's comments, newest first, or with `parentId` the replies to one, oldest first. */
export function listComments(
  db: Db,
  subject: Subject,
  { before, parentId, ...page }: Page & { before?: number; parentId?: number },
  viewer: Viewer | null,
  keepers: Keepers,
) {
  const query = db
    .selectFrom("comments")
    .selectAll()
    .where((eb) => eb.and({ ...subject, parentId: parentId ?? null }))
    .where(isShownTo(viewer, keepers));
  return readPage(before ? query.where("id", "<", before) : query, page, [parentId ? asc("id") : desc("id")]);
}

/** How many of a subject's comments everyone can see, for use in a query. */
export function commentCount(
  kind: SubjectKind,
  id: Expression<number>,
  { curator, reader }: Partial<Record<"curator" | "reader", Expression<number>>> = {},
) {
  const isWanted = reader ? wantsToSee(reader, sql.ref("comments.userId")) : sql`true`;
  return sql<number>`(
    select count(*) from comments where subject_kind = ${kind} and subject_id = ${id} and ${isPublicComment(curator)}
      and ${isWanted}
  )`;
}
