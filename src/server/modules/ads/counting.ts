import { sql } from "kysely";
import type { AdInteraction } from "../../../contract/ads.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, isTrue, transact } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { isSuspended } from "../accounts/index.ts";
import { releaseSpend } from "./escrow.ts";
import { closeAd, lockAd, notifyAdvertiser } from "./life-cycle.ts";
import { isReleaseDue, meterAfter } from "./pricing.ts";
import type { AdRow } from "./tables.ts";
import { type AdViewer, hashViewer, markOf, readDay } from "./viewers.ts";

const FIGURES = { impression: "impressions", click: "clicks", like: "likes", share: "shares" } as const;

async function addToDay(tx: Db, adId: number, day: string, kind: AdInteraction, cost: number): Promise<void> {
  const figure = FIGURES[kind];
  await tx
    .insertInto("adDays")
    .values({ adId, day, [figure]: 1, spent: cost })
    .onConflict((begun) =>
      begun.columns(["adId", "day"]).doUpdateSet((eb) => ({
        [figure]: eb(`adDays.${figure}`, "+", 1),
        spent: eb("adDays.spent", "+", cost),
      })),
    )
    .execute();
}

async function charge(platform: Platform, tx: Db, before: AdRow, kind: AdInteraction, day: string) {
  const meter = meterAfter(before, kind);
  const ad = { ...before, ...meter };
  await tx.updateTable("ads").set(meter).where("id", "=", ad.id).execute();
  await addToDay(tx, ad.id, day, kind, ad.spent - before.spent);

  if (ad.spent === ad.budget) {
    await closeAd(platform, tx, ad, { status: "ended" });
    await notifyAdvertiser(platform, tx, ad, "ad_spent");
  } else if (isReleaseDue(ad)) {
    await releaseSpend(platform, tx, ad);
  }
}

/**
 * Counts it, unless it is a repeat, the advertiser's own, or late for an ad that has stopped. The ad's
 * lock puts all counting in one order, which is what keeps spend within the budget.
 */
export async function countInteraction(
  platform: Platform,
  adId: number,
  kind: AdInteraction,
  viewer: AdViewer,
): Promise<{ targetUrl: string }> {
  // Spent here and not by the call, whose budget would store a guest's address.
  if (kind === "click") await platform.limits.spend("adClick", hashViewer(platform, viewer, "limit"));
  const day = await readDay(platform.db);

  return transact(platform.db, async (tx) => {
    const ad = await lockAd(tx, adId);
    if (ad.approvedBy === null || ad.status === "rejected") throw notFound(msg("That ad doesn't exist."));
    const isRunning = ad.status === "active" && !(await isTrue(tx, isSuspended(ad.userId)));
    if (isRunning && ad.userId !== viewer.userId) {
      const isNew = await tx
        .insertInto("adMarks")
        .values({ adId, day, ...markOf(platform, viewer, kind, day) })
        .onConflict((repeat) => repeat.doNothing())
        .returning("adId")
        .executeTakeFirst();
      if (isNew) await charge(platform, tx, ad, kind, day);
    }
    return { targetUrl: ad.targetUrl };
  });
}

export function takeBackLike(platform: Platform, adId: number, viewer: AdViewer): Promise<void> {
  return transact(platform.db, async (tx) => {
    await lockAd(tx, adId);
    const mark = markOf(platform, viewer, "like", await readDay(tx));
    const like = await tx
      .deleteFrom("adMarks")
      .where((eb) => eb.and({ adId, ...mark }))
      .returning("day")
      .executeTakeFirst();
    if (!like) return;
    await tx
      .updateTable("adDays")
      .set({ likes: sql`likes - 1` })
      .where((eb) => eb.and({ adId, day: like.day }))
      .execute();
  });
}
