// pending → active ⇄ paused, and from any of those to ended or rejected. Asking twice does no harm.

import type { Updateable } from "kysely";
import { ADS_SIGNAL, type AdStatus, isOpenAd } from "../../../contract/ads.ts";
import { type Message, msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { conflict, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { dropGrant, loadMedia, setGrant } from "../media/index.ts";
import { notify } from "../notifications/index.ts";
import { settleEscrow } from "./escrow.ts";
import { stopAskingForReview } from "./review-notice.ts";
import type { AdRow } from "./tables.ts";

type Change = Updateable<Tables["ads"]> & { status: AdStatus };

const STANDINGS: Record<AdStatus, Message> = {
  pending: msg("That ad is still waiting for review."),
  active: msg("That ad is already running."),
  paused: msg("That ad is paused."),
  ended: msg("That ad has ended."),
  rejected: msg("That ad was rejected."),
};
const wrongStatus = ({ status }: AdRow) => conflict("wrong_status", STANDINGS[status]);

export function lockAd(tx: Db, id: number): Promise<AdRow> {
  return tx
    .selectFrom("ads")
    .selectAll()
    .where("id", "=", id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(msg("That ad doesn't exist.")));
}

export async function changeAd(platform: Platform, tx: Db, ad: AdRow, change: Change): Promise<void> {
  await tx.updateTable("ads").set(change).where("id", "=", ad.id).execute();
  if (ad.status === "pending") await stopAskingForReview(platform, tx, ad);
  platform.push.signal(tx, `user:${ad.userId}`, ADS_SIGNAL);
}

export function notifyAdvertiser(
  platform: Platform,
  tx: Db,
  { id, userId }: AdRow,
  event: "ad_approved" | "ad_rejected" | "ad_spent",
): Promise<void> {
  return notify(platform, tx, { event, to: [userId], subject: `ad:${id}` });
}

/** Call it with the ad locked. */
export async function closeAd(platform: Platform, tx: Db, ad: AdRow, change: Change): Promise<void> {
  if (ad.status === change.status) return;
  if (!isOpenAd(ad)) throw wrongStatus(ad);
  await settleEscrow(platform, tx, ad);
  await changeAd(platform, tx, ad, change);
  await dropGrant(tx, `ad:${ad.id}`);
  await tx.deleteFrom("adMarks").where("adId", "=", ad.id).execute();
}

/** What an advertiser can do to an ad of their own. */
export function steerAd(
  platform: Platform,
  id: number,
  userId: number,
  status: "active" | "paused" | "ended",
) {
  return transact(platform.db, async (tx) => {
    const ad = await lockAd(tx, id);
    if (ad.userId !== userId) throw notFound(msg("That ad doesn't exist."));
    if (status === "ended") return closeAd(platform, tx, ad, { status });
    if (ad.removed)
      throw conflict(
        "ad_removed",
        msg("A moderator removed this ad. Appeal, or end it to get back what it hasn't spent."),
      );
    if (ad.status !== "active" && ad.status !== "paused") throw wrongStatus(ad);
    await changeAd(platform, tx, ad, { status });
  });
}

export function approveAd(platform: Platform, id: number, adminId: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    const ad = await lockAd(tx, id);
    if (!isOpenAd(ad) || ad.mediaId === null) throw wrongStatus(ad);
    if (ad.status !== "pending") return;
    const media = (await loadMedia(tx, [ad.mediaId])).get(ad.mediaId);
    if (media.status === "failed")
      throw conflict("media_failed", msg("Its file can't be shown, so reject it."));
    if (media.status !== "ready")
      throw conflict("media_not_ready", msg("Its file is still being processed."));
    await changeAd(platform, tx, ad, { status: "active", approvedBy: adminId });
    await recordStaffAction(tx, { actorId: adminId, action: "ad_approved", subject: `ad:${id}` });
    await setGrant(tx, `ad:${id}`, { mediaIds: [media.id], audience: "everyone", frozen: true });
    await notifyAdvertiser(platform, tx, ad, "ad_approved");
  });
}

export function rejectAd(platform: Platform, id: number, adminId: number, reason: string): Promise<void> {
  return transact(platform.db, async (tx) => {
    const ad = await lockAd(tx, id);
    await closeAd(platform, tx, ad, { status: "rejected", rejectedBy: adminId, rejectionReason: reason });
    if (ad.status === "rejected") return;
    await recordStaffAction(tx, {
      actorId: adminId,
      action: "ad_rejected",
      subject: `ad:${id}`,
      detail: reason,
    });
    await notifyAdvertiser(platform, tx, ad, "ad_rejected");
  });
}
