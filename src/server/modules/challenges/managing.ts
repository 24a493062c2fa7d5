// What admins do with challenges.

import { sql } from "kysely";
import type { ChallengeChanges, NewChallenge } from "../../../contract/api/challenges.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { AuditAction } from "../../platform/audit-phrases.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { contestNow } from "../../platform/uptime.ts";
import { claimMedia } from "../media/index.ts";
import { createChallenge, lockChallenge, releaseWaiting } from "./life-cycle.ts";

function record(tx: Db, actorId: number, action: AuditAction, { id, title }: { id: number; title: string }) {
  return recordStaffAction(tx, { actorId, action, subject: `challenge:${id}`, detail: title });
}

export function setChallenge(db: Db, adminId: number, { mediaId, ...terms }: NewChallenge): Promise<number> {
  return transact(db, async (tx) => {
    if (mediaId) await claimMedia(tx, adminId, mediaId, ["video"]);
    const id = await createChallenge(tx, terms, { videoId: mediaId });
    await record(tx, adminId, "challenge_set", { id, title: terms.title });
    return id;
  });
}

export function editChallenge(db: Db, adminId: number, id: number, changes: ChallengeChanges): Promise<void> {
  return transact(db, async (tx) => {
    const challenge = await lockChallenge(tx, id);
    if (Object.keys(changes).length === 0) return;
    await tx.updateTable("challenges").set(changes).where("id", "=", id).execute();
    await record(tx, adminId, "challenge_edited", challenge);
  });
}

export function endChallengeEarly(platform: Platform, adminId: number, id: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    const challenge = await lockChallenge(tx, id);
    if (challenge.status === "ended")
      throw conflict("challenge_closed", msg("This challenge has already ended."));
    await tx
      .updateTable("challenges")
      .set({ startsAt: sql`least(starts_at, ${contestNow})`, deadline: contestNow })
      .where("id", "=", id)
      .execute();
    await releaseWaiting(platform, tx, id);
    await record(tx, adminId, "challenge_ended", challenge);
  });
}
