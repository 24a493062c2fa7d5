import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { findMentioned, notify } from "../notifications/index.ts";
import type { Subjects } from "./subjects.ts";
import type { CommentRow } from "./views.ts";

/** Tells, once each: whom it answers and whom it mentions, if they may read it, and its subject's owners. */
export async function notifyOfComment(
  platform: Platform,
  tx: Db,
  subjects: Subjects,
  comment: CommentRow,
  answeredId?: number,
) {
  const { id, subjectKind, subjectId, userId, content } = comment;
  const rules = subjects[subjectKind];
  const { ownerIds } = await rules.describe(tx, subjectId);
  const notice = {
    actorId: userId,
    subject: `${subjectKind}:${subjectId}`,
    source: `comment:${id}`,
  } as const;

  const audiences = [
    ["reply", answeredId ? [answeredId] : []],
    ["mention", await findMentioned(tx, content)],
    ["comment", ownerIds],
  ] as const;
  const told = new Set<number>();
  for (const [event, readerIds] of audiences) {
    const to: number[] = [];
    for (const readerId of readerIds) {
      if (!told.has(readerId) && (await rules.isVisible(tx, subjectId, { id: readerId, role: "user" })))
        to.push(readerId);
      told.add(readerId);
    }
    await notify(platform, tx, { ...notice, event, to });
  }
}
