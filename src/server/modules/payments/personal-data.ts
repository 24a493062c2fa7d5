import { sql } from "kysely";
import { PAYOUT_SETTINGS_PATH } from "../../../contract/payments.ts";
import { t } from "../../../contract/words.ts";
import { pathIfOn } from "../../platform/features.ts";
import { countRows, type Obstacle, type PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { usernameOf } from "../accounts/index.ts";
import { accountOf } from "./payout-accounts.ts";

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    purchases: sql`
      select reference, credits, status, taken_back, created_at
      from purchases where user_id = ${userId} order by id`,
    payouts: sql`
      select credits, fee, status, reversed, created_at, settled_at
      from payouts where user_id = ${userId} order by id`,
    payoutAccount: sql`select account_id, status, created_at from payout_accounts where user_id = ${userId}`,
    guardian: sql`
      select ${usernameOf("guardians.guardianId")}, consented_at from guardians where user_id = ${userId}`,
    wards: sql`
      select ${usernameOf("guardians.userId")}, signed_name, consented_at
      from guardians where guardian_id = ${userId}`,
  }),

  async obstacles(db, userId) {
    const pending = sql`payouts where user_id = ${userId} and status = 'pending'`;
    const unfinished = sql`purchases where user_id = ${userId} and status in ('open', 'processing')`;
    const payouts = await countRows(db, pending);
    const purchases = await countRows(db, unfinished);
    const obstacles: Obstacle[] = [];
    if (payouts)
      obstacles.push({
        text: t("Wait for {payouts, plural, one {your payout} other {your # payouts}} to be paid.", {
          payouts,
        }),
        path: pathIfOn(platform, "wallet", PAYOUT_SETTINGS_PATH),
      });
    if (purchases) {
      const text = t(
        "Wait for {purchases, plural, one {your unfinished purchase} other {your # unfinished purchases}} to settle. A checkout that you don't pay lapses after an hour.",
        { purchases },
      );
      obstacles.push({ text, path: pathIfOn(platform, "wallet", "/wallet") });
    }
    return obstacles;
  },

  async consequences(db, userId) {
    const consented = sql`guardians where guardian_id = ${userId} and consented_at is not null`;
    const wards = await countRows(db, consented);
    const account = await accountOf(db, userId).executeTakeFirst();
    return [
      ...(wards
        ? [
            t(
              "Payouts stop for {wards, plural, one {your ward} other {your # wards}} until another guardian consents.",
              { wards },
            ),
          ]
        : []),
      ...(account
        ? [t("Your payout account is disconnected. The payment provider keeps its own records.")]
        : []),
    ];
  },

  async erase(tx, userId) {
    await tx.deleteFrom("payoutAccounts").where("userId", "=", userId).execute();
    await tx
      .deleteFrom("guardians")
      .where((eb) => eb.or({ userId, guardianId: userId }))
      .execute();
  },
});
