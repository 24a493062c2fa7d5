import { type Expression, type Selectable, sql } from "kysely";
import { hasRole } from "../../../contract/accounts.ts";
import type { Comment } from "../../../contract/api/comments.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { wantsToSee } from "../social/index.ts";
import type { Subject, SubjectKind } from "./subjects.ts";

export type CommentRow = Selectable<Tables["comments"]>;

export function mayDelete(comment: CommentRow, viewer: Viewer | null): boolean {
  return viewer !== null && (viewer.id === comment.userId || hasRole(viewer.role, "moderator"));
}

export async function viewComments(db: Db, rows: CommentRow[], viewer: Viewer | null): Promise<Comment[]> {
  const people = await loadPeople(
    db,
    rows.map((row) => row.userId),
  );
  const liked = await db
    .selectFrom("commentLikes")
    .select("commentId")
    .where("commentId", "=", anyOf(rows.map((row) => row.id)))
    .where("userId", "=", viewer?.id ?? 0)
    .execute();
  return rows.map((row) => ({
    id: row.id,
    userId: row.userId,
    user: people.get(row.userId),
    content: row.content,
    likes: row.likes,
    isLiked: liked.some(({ commentId }) => commentId === row.id),
    canDelete: mayDelete(row, viewer),
    createdAt: row.createdAt.toISOString(),
  }));
}

export async function listComments(
  db: Db,
  subject: Subject,
  page: { limit: number; before?: number },
  viewer: Viewer | null,
) {
  let query = db
    .selectFrom("comments")
    .selectAll()
    .where((eb) => eb.and(subject))
    .where(wantsToSee(viewer?.id, sql.ref("comments.userId")))
    .orderBy("id", "desc")
    .limit(page.limit);
  if (page.before) query = query.where("id", "<", page.before);
  return viewComments(db, await query.execute(), viewer);
}

/** How many comments a subject has, for use in a query. */
export function commentCount(kind: SubjectKind, id: Expression<number>) {
  return sql<number>`(select count(*) from comments where subject_kind = ${kind} and subject_id = ${id})`;
}
