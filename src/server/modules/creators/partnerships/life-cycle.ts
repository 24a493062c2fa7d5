import { isOpen, type PartnershipStatus, STAGE_DAYS } from "../../../../contract/partnerships.ts";
import { DAY_MS } from "../../../../contract/units.ts";
import { type Db, now, readClock, transact } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { viewPosts } from "../../posts/index.ts";
import type { PartnershipRow } from "../tables.ts";
import { moveCredits } from "./escrow.ts";
import { notifyParties } from "./news.ts";

export function deadlineFor(status: PartnershipStatus, from: Date): Date | null {
  return isOpen(status) ? new Date(from.getTime() + STAGE_DAYS[status] * DAY_MS) : null;
}

interface Change {
  status: PartnershipStatus;
  /** Null when time ran out. */
  actorId: number | null;
  at: Date;
  postId?: number;
}

/** The caller holds the partnership's lock. */
export async function moveOn(
  platform: Platform,
  tx: Db,
  id: number,
  { status, actorId, at, postId }: Change,
): Promise<PartnershipRow> {
  const moved = await tx
    .updateTable("partnerships")
    .set({ status, postId, dueAt: deadlineFor(status, at) })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await moveCredits(platform, tx, moved, at);
  await notifyParties(platform, tx, moved, actorId);
  return moved;
}

/** Only a post that anyone can still see is paid for. */
export async function isOnShow(tx: Db, { postId }: PartnershipRow): Promise<boolean> {
  return postId !== null && (await viewPosts(tx, [postId], null)).length > 0;
}

function settleNext(platform: Platform): Promise<boolean> {
  return transact(platform.db, async (tx) => {
    const due = await tx
      .selectFrom("partnerships")
      .selectAll()
      .where("dueAt", "is not", null)
      .where((eb) => eb("dueAt", "<=", now).or(eb.and({ status: "delivered", postId: null })))
      .limit(1)
      .forNoKeyUpdate()
      .skipLocked()
      .executeTakeFirst();
    if (!due) return false;
    const status = (await isOnShow(tx, due)) ? "paid" : "expired";
    await moveOn(platform, tx, due.id, { status, actorId: null, at: await readClock(tx) });
    return true;
  });
}

/** Pays or refunds each partnership whose time has run out, or whose post was deleted. */
export async function settleDue(platform: Platform, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    if (!(await settleNext(platform))) return;
  }
}
