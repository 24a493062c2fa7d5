import type { Platform } from "../../platform/platform.ts";
import type { Reportable } from "../../platform/reportable.ts";
import { findComment, mayRead } from "./access.ts";
import type { Subjects } from "./subjects.ts";
import { setCommentFlags } from "./writing.ts";

export const reportableComment = (platform: Platform, subjects: Subjects): Reportable => ({
  isVisible: (db, id, viewer) => mayRead(db, subjects, id, viewer),
  async describe(db, id) {
    const comment = await findComment(db, id);
    if (!comment) return undefined;
    const { title, path } = await subjects[comment.subjectKind].describe(db, comment.subjectId);
    const context = { code: `on_${comment.subjectKind}`, title } as const;
    return { authorId: comment.userId, text: comment.content, mediaIds: [], context, path };
  },
  remove: (tx, id) => setCommentFlags(platform, tx, id, { removed: true }),
  restore: (tx, id) => setCommentFlags(platform, tx, id, { removed: false }),
});
