import type { Comment } from "../../../contract/api/comments.ts";
import { msg } from "../../../contract/words.ts";
import { transact } from "../../platform/database/index.ts";
import { forbidden, notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import { type Platform, within } from "../../platform/platform.ts";
import { assertActingAs } from "../../platform/viewer.ts";
import { overrule } from "../accounts/index.ts";
import { notifyOwner } from "../notifications/index.ts";
import { findComment, mayRead } from "./access.ts";
import { setLiked } from "./likes.ts";
import { assertVisible, type Subject, type Subjects } from "./subjects.ts";
import { listComments, mayDelete, viewComments } from "./views.ts";
import { addComment, removeComment, setCommentFlags } from "./writing.ts";

const COLLECTIONS = [
  ["battle", "/api/battles/:id/comments"],
  ["post", "/api/posts/:id/comments"],
] as const;

export function commentRoutes(api: Api, platform: Platform, subjects: Subjects): void {
  const { db } = platform;

  const keepersOf = ({ subjectKind, subjectId }: Subject) => subjects[subjectKind].describe(db, subjectId);

  async function find(id: number) {
    const comment = await findComment(db, id);
    if (!comment) throw notFound(msg("That comment doesn't exist."));
    return comment;
  }

  for (const [subjectKind, path] of COLLECTIONS) {
    api.handle(`GET ${path}`, async ({ params, query, viewer }) => {
      const subject = { subjectKind, subjectId: params.id };
      await assertVisible(db, subjects, subject, viewer);
      const keepers = await keepersOf(subject);
      return viewComments(db, await listComments(db, subject, query, viewer, keepers), viewer, keepers);
    });

    api.handle(`POST ${path}`, ({ params, body, viewer, once }) =>
      once(async (tx) => {
        assertActingAs(viewer, body.userId);
        const subject = { subjectKind, subjectId: params.id };
        await assertVisible(tx, subjects, subject, viewer);
        const added = await addComment(within(platform, tx), subjects, {
          ...body,
          subject,
          userId: viewer.id,
        });
        const [comment] = await viewComments(
          tx,
          [added],
          viewer,
          await subjects[subjectKind].describe(tx, params.id),
        );
        return comment as Comment;
      }),
    );
  }

  api.handle("DELETE /api/comments/:id", async ({ params, viewer }) => {
    const comment = await find(params.id);
    // People can take their own words back even from a post that is no longer shared with them.
    if (comment.userId !== viewer.id) await assertVisible(db, subjects, comment, viewer);
    const { curatorId } = await keepersOf(comment);
    if (!mayDelete(comment, viewer, curatorId))
      throw forbidden("not_author", msg("Only its author can delete a comment."));
    await transact(db, async (tx) => {
      if (![comment.userId, curatorId].includes(viewer.id)) {
        await overrule(tx, viewer, comment.userId, "comment_deleted", `comment:${comment.id}`);
        await notifyOwner(platform, tx, {
          did: "deleted",
          kind: "comment",
          id: comment.id,
          ownerId: comment.userId,
        });
      }
      await removeComment(platform, tx, comment);
    });
  });

  for (const method of ["POST", "DELETE"] as const) {
    api.handle(`${method} /api/comments/:id/like`, async ({ params, viewer }) => {
      if (!(await mayRead(db, subjects, params.id, viewer)))
        throw notFound(msg("That comment doesn't exist."));
      return setLiked(platform, params.id, viewer.id, method === "POST");
    });

    api.handle(`${method} /api/comments/:id/hidden`, async ({ params, viewer }) => {
      const comment = await find(params.id);
      await assertVisible(db, subjects, comment, viewer);
      const { hostId } = await keepersOf(comment);
      if (hostId !== viewer.id)
        throw forbidden("not_host", msg("Only a battle's host can hide its comments."));
      await setCommentFlags(platform, db, comment.id, { hidden: method === "POST" });
    });
  }
}
