import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { joinLines, type Reportable } from "../../platform/reportable.ts";
import { changeAd, lockAd } from "./life-cycle.ts";

const findAd = (db: Db, id: number) =>
  db.selectFrom("ads").selectAll().where("id", "=", id).executeTakeFirst();

/** A removed ad is paused and can't be resumed. Its budget stays held until its owner ends it. */
export const reportableAd = (platform: Platform): Reportable<{ wasActive: boolean }> => ({
  async isVisible(db, id) {
    const ad = await findAd(db, id);
    return Boolean(ad?.approvedBy) && ad?.status !== "rejected";
  },
  async describe(db, id) {
    const ad = await findAd(db, id);
    if (!ad || ad.removed) return undefined;
    return {
      authorId: ad.userId,
      text: joinLines(ad.brand, ad.title, ad.description, ad.content, ad.callToAction, ad.targetUrl),
      mediaIds: ad.mediaId ? [ad.mediaId] : [],
    };
  },
  async remove(tx, id) {
    const ad = await lockAd(tx, id);
    const wasActive = ad.status === "active";
    await changeAd(platform, tx, ad, { removed: true, status: wasActive ? "paused" : ad.status });
    return { wasActive };
  },
  async restore(tx, id, { wasActive }) {
    if (!(await findAd(tx, id))) return;
    const ad = await lockAd(tx, id);
    const status = wasActive && ad.status === "paused" ? "active" : ad.status;
    await changeAd(platform, tx, ad, { removed: false, status });
  },
});
