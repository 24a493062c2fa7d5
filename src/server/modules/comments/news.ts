import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { findMentioned, notify } from "../notifications/index.ts";
import type { Subjects } from "./subjects.ts";
import type { CommentRow } from "./views.ts";

/** Tells those whom a new comment mentions, if they may read it, and then the rest of its subject's owners. */
export async function tellOfComment(platform: Platform, tx: Db, subjects: Subjects, comment: CommentRow) {
  const { id, subjectKind, subjectId, userId, content } = comment;
  const rules = subjects[subjectKind];
  const { title, path, ownerIds } = await rules.describe(tx, subjectId);
  const notice = {
    actorId: userId,
    subject: `${subjectKind}:${subjectId}`,
    source: `comment:${id}`,
    title,
    detail: content,
    path,
  } as const;

  const mentionedIds: number[] = [];
  for (const readerId of await findMentioned(tx, content)) {
    if (await rules.isVisible(tx, subjectId, { id: readerId, role: "user" })) mentionedIds.push(readerId);
  }
  await notify(platform, tx, { ...notice, kind: "mention", to: mentionedIds });
  const others = ownerIds.filter((ownerId) => !mentionedIds.includes(ownerId));
  await notify(platform, tx, { ...notice, kind: "comment", to: others });
}
