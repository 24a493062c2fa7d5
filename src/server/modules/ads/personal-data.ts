import { sql } from "kysely";
import { isOpenAd, OPEN_AD_STATUSES } from "../../../contract/ads.ts";
import { t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import type { TitlePhrase } from "../../platform/titles.ts";
import { rewordTransfers } from "../ledger/index.ts";
import { closeAd, lockAd } from "./life-cycle.ts";
import { hashViewer } from "./viewers.ts";

const ERASED: TitlePhrase = { code: "ad_erased" };

/** A like is stored under a keyed hash, which stands for this account in every ad. */
function likeOf(platform: Platform, userId: number): string {
  return hashViewer(platform, { userId, address: "" }, "like");
}

const selectOpen = (db: Db, userId: number) =>
  db.selectFrom("ads").select("id").where("userId", "=", userId).where("status", "in", OPEN_AD_STATUSES);

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    ads: sql`
      select id, brand, title, description, content, call_to_action, target_url, media_id, status,
        rejection_reason, budget, spent, impressions, clicks, created_at
      from ads where user_id = ${userId} order by id`,
    likes: sql`select ad_id, day from ad_marks where kind = 'like' and viewer = ${likeOf(platform, userId)}`,
  }),

  async consequences(db, userId) {
    const ads = await countRows(db, sql`${selectOpen(db, userId)} unfinished`);
    return ads ? [t("We end {ads, plural, one {your ad} other {your # ads}}.", { ads })] : [];
  },

  async erase(tx, userId) {
    await sql`
      with gone as (
        delete from ad_marks where kind = 'like' and viewer = ${likeOf(platform, userId)} returning ad_id, day
      )
      update ad_days set likes = likes - 1 from gone
      where ad_days.ad_id = gone.ad_id and ad_days.day = gone.day`.execute(tx);

    for (const { id } of await selectOpen(tx, userId).execute()) {
      const ad = await lockAd(tx, id);
      if (isOpenAd(ad)) await closeAd(platform, tx, ad, { status: "ended" });
    }
    // The rows stay for their figures, which the site's revenue rests on.
    await tx
      .updateTable("ads")
      .set({
        title: "",
        titlePhrase: ERASED,
        brand: "",
        description: "",
        content: "",
        callToAction: "",
        targetUrl: "/ads",
      })
      .where("userId", "=", userId)
      .execute();
    await rewordTransfers(
      tx,
      sql`
        select key, ${ERASED}::jsonb as phrase from ledger_accounts
        join ledger_postings on account_id = ledger_accounts.id
        join ledger_transfers on ledger_transfers.id = transfer_id
        where owner_id = ${userId} and starts_with(escrow, 'ad:')`,
    );
  },
});
