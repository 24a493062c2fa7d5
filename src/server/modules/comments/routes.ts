import type { Comment } from "../../../contract/api/comments.ts";
import { transact } from "../../platform/database/index.ts";
import { forbidden, notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertActingAs, type Viewer } from "../../platform/viewer.ts";
import { withdrawNotifications } from "../notifications/index.ts";
import { holds, maySee } from "../social/index.ts";
import { setLiked } from "./likes.ts";
import { tellOfComment } from "./news.ts";
import { assertVisible, type Subjects, signalComments } from "./subjects.ts";
import { listComments, mayDelete, viewComments } from "./views.ts";

const COLLECTIONS = [["battle", "/api/battles/:id/comments"]] as const;

export function commentRoutes(api: Api, platform: Platform, subjects: Subjects): void {
  const { db } = platform;

  async function findVisible(id: number, viewer: Viewer) {
    const comment = await db.selectFrom("comments").selectAll().where("id", "=", id).executeTakeFirst();
    if (!comment) throw notFound("comment");
    await assertVisible(db, subjects, comment, viewer);
    return comment;
  }

  for (const [subjectKind, path] of COLLECTIONS) {
    api.handle(`GET ${path}`, async ({ params, query, viewer }) => {
      const subject = { subjectKind, subjectId: params.id };
      await assertVisible(db, subjects, subject, viewer);
      return listComments(db, subject, query, viewer);
    });

    api.handle(`POST ${path}`, async ({ params, body, viewer }) => {
      assertActingAs(viewer, body.userId);
      const subject = { subjectKind, subjectId: params.id };
      await assertVisible(db, subjects, subject, viewer);
      const row = await transact(db, async (tx) => {
        const added = await tx
          .insertInto("comments")
          .values({ ...subject, userId: viewer.id, content: body.content })
          .returningAll()
          .executeTakeFirstOrThrow();
        await tellOfComment(platform, tx, subjects, added);
        return added;
      });
      signalComments(platform, db, subject);
      const [comment] = await viewComments(db, [row], viewer);
      return comment as Comment;
    });
  }

  api.handle("DELETE /api/comments/:id", async ({ params, viewer }) => {
    const comment = await findVisible(params.id, viewer);
    if (!mayDelete(comment, viewer)) throw forbidden("Only its author can delete a comment.");
    await transact(db, async (tx) => {
      await tx.deleteFrom("comments").where("id", "=", comment.id).execute();
      await withdrawNotifications(platform, tx, `comment:${comment.id}`);
    });
    signalComments(platform, db, comment);
  });

  for (const method of ["POST", "DELETE"] as const) {
    api.handle(`${method} /api/comments/:id/like`, async ({ params, viewer }) => {
      const comment = await findVisible(params.id, viewer);
      if (!(await holds(db, maySee(viewer.id, comment.userId)))) throw notFound("comment");
      return setLiked(platform, comment.id, viewer.id, method === "POST");
    });
  }
}
