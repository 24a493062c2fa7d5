import type { Comment } from "../../../contract/api/comments.ts";
import { forbidden, notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertActingAs } from "../../platform/viewer.ts";
import { holds, maySee } from "../social/index.ts";
import { setLiked } from "./likes.ts";
import { assertVisible, type Subject, type Subjects } from "./subjects.ts";
import { listComments, mayDelete, viewComments } from "./views.ts";
import { addComment, removeComment } from "./writing.ts";

const COLLECTIONS = [
  ["battle", "/api/battles/:id/comments"],
  ["post", "/api/posts/:id/comments"],
] as const;

export function commentRoutes(api: Api, platform: Platform, subjects: Subjects): void {
  const { db } = platform;

  async function curatorOf({ subjectKind, subjectId }: Subject) {
    return (await subjects[subjectKind].describe(db, subjectId)).curatorId;
  }

  function find(id: number) {
    return db
      .selectFrom("comments")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirstOrThrow(() => notFound("comment"));
  }

  for (const [subjectKind, path] of COLLECTIONS) {
    api.handle(`GET ${path}`, async ({ params, query, viewer }) => {
      const subject = { subjectKind, subjectId: params.id };
      await assertVisible(db, subjects, subject, viewer);
      const curatorId = await curatorOf(subject);
      return viewComments(db, await listComments(db, subject, query, viewer, curatorId), viewer, curatorId);
    });

    api.handle(`POST ${path}`, async ({ params, body, viewer }) => {
      assertActingAs(viewer, body.userId);
      const subject = { subjectKind, subjectId: params.id };
      await assertVisible(db, subjects, subject, viewer);
      const added = await addComment(platform, subjects, { ...body, subject, userId: viewer.id });
      const [comment] = await viewComments(db, [added], viewer);
      return comment as Comment;
    });
  }

  api.handle("DELETE /api/comments/:id", async ({ params, viewer }) => {
    const comment = await find(params.id);
    // People can take their own words back even from a post that is no longer shared with them.
    if (comment.userId !== viewer.id) await assertVisible(db, subjects, comment, viewer);
    if (!mayDelete(comment, viewer, await curatorOf(comment)))
      throw forbidden("Only its author can delete a comment.");
    await removeComment(platform, comment);
  });

  for (const method of ["POST", "DELETE"] as const) {
    api.handle(`${method} /api/comments/:id/like`, async ({ params, viewer }) => {
      const comment = await find(params.id);
      await assertVisible(db, subjects, comment, viewer);
      if (!(await holds(db, maySee(viewer.id, comment.userId)))) throw notFound("comment");
      return setLiked(platform, comment.id, viewer.id, method === "POST");
    });
  }
}
