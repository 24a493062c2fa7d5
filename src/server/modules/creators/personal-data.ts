import { sql } from "kysely";
import { mayTake, partnershipsPath } from "../../../contract/partnerships.ts";
import { t } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { pathIfOn } from "../../platform/features.ts";
import type { PersonalData } from "../../platform/personal-data.ts";
import { worded } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Titled, type TitlePhrase, withTitle } from "../../platform/titles.ts";
import { usernameOf } from "../accounts/index.ts";
import { rewordTransfers } from "../ledger/index.ts";
import { moveOn } from "./partnerships/life-cycle.ts";
import type { PartnershipRow } from "./tables.ts";

const ERASED: TitlePhrase = { code: "offer_erased" };

const selectOpen = (db: Db, userId: number) =>
  db
    .selectFrom("partnerships")
    .selectAll()
    .where((eb) => eb.or({ sponsorId: userId, creatorId: userId }))
    .where("dueAt", "is not", null)
    .orderBy("id");

/** Whether this person could call it off alone. */
function mayWalkAway({ sponsorId, status }: PartnershipRow, userId: number): boolean {
  return sponsorId === userId
    ? mayTake("withdraw", "sponsor", status)
    : mayTake("decline", "creator", status);
}

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    agreements: sql`
      select version, influencer_name, business_name, tax_id as tax_id_ending, signed_at
      from creator_agreements where user_id = ${userId} order by version`,
    settings: sql`select ticket_price from creator_settings where user_id = ${userId}`,
    partnerships: worded(
      withTitle<Titled>,
      sql`
      select ${usernameOf("deal.sponsorId")} as sponsor, ${usernameOf("deal.creatorId")} as creator,
        kind, title, title_phrase, brief, amount as credits, status, post_id, created_at
      from partnerships deal where ${userId} in (sponsor_id, creator_id) order by id`,
    ),
    entriesWatched: sql`select entry_id, percent from entry_views where user_id = ${userId}`,
  }),

  async obstacles(db, userId) {
    const open = await selectOpen(db, userId).execute();
    return open
      .filter((partnership) => !mayWalkAway(partnership, userId))
      .map(withTitle)
      .map(({ title, sponsorId }) => ({
        text: t("Credits are set aside for the partnership “{title}”. Wait until it is paid or runs out.", {
          title,
        }),
        path: pathIfOn(platform, "wallet", partnershipsPath(sponsorId === userId ? "sponsor" : "creator")),
      }));
  },

  async consequences(db, userId) {
    const open = await selectOpen(db, userId).execute();
    return open
      .filter((partnership) => mayWalkAway(partnership, userId))
      .map(withTitle)
      .map(({ title }) => t("The partnership “{title}” lapses, and its sponsor is refunded.", { title }));
  },

  async erase(tx, userId) {
    await tx
      .updateTable("partnerships")
      .set({ title: "", titlePhrase: ERASED, brief: "" })
      .where("sponsorId", "=", userId)
      .execute();
    const offers = sql`select 'partnership:' || id as offer from partnerships where sponsor_id = ${userId}`;
    await rewordTransfers(
      tx,
      sql`
        select offer || step as key, ${ERASED}::jsonb as phrase
        from (${offers}) offers, unnest(array[':hold', ':settle']) step`,
    );

    const at = await readClock(tx);
    for (const partnership of await selectOpen(tx, userId).forNoKeyUpdate().execute()) {
      if (mayWalkAway(partnership, userId))
        await moveOn(platform, tx, partnership.id, { status: "expired", actorId: null, at });
    }
    for (const table of ["creatorAgreements", "creatorSettings", "entryViews"] as const) {
      await tx.deleteFrom(table).where("userId", "=", userId).execute();
    }
  },
});
