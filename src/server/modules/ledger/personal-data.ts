import { sql } from "kysely";
import { formatCredits } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
import { hasFeature } from "../../platform/features.ts";
import { type PersonalData, worded } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { closeWallet } from "./journal.ts";
import { type StoredMemo, withMemo } from "./memos.ts";
import { loadWallet } from "./wallet.ts";

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    balances: sql`
      select pocket, nullif(escrow, '') as held_for, balance as credits
      from ledger_accounts where owner_id = ${userId} and balance <> 0 order by id`,
    transfers: worded(
      withMemo<StoredMemo>,
      sql`
      select transfer_id, kind, memo, memo_phrase, pocket, nullif(escrow, '') as held_for, amount as credits, created_at
      from ledger_accounts
      join ledger_postings on account_id = ledger_accounts.id
      join ledger_transfers on ledger_transfers.id = transfer_id
      where owner_id = ${userId} order by transfer_id, account_id`,
    ),
  }),

  async obstacles(db, userId) {
    const { debt } = await loadWallet(platform, db, userId);
    // With the wallet off nobody can pay, and a debt must not keep them here for good.
    if (debt === 0 || !hasFeature(platform, "wallet")) return [];
    const text = t(
      "You owe {credits} for a reversed purchase or a refunded ticket. Pay that off in your wallet.",
      { credits: formatCredits(debt) },
    );
    return [{ text, path: "/wallet" }];
  },

  async consequences(db, userId) {
    const { spendable, earned, inEscrow } = await loadWallet(platform, db, userId);
    return [
      spendable > 0 &&
        t("You give up {credits} that you could still spend. They go to the site.", {
          credits: formatCredits(spendable),
        }),
      earned > 0 &&
        t("You give up {credits} that you earned. They go to the site, unless you cash them out first.", {
          credits: formatCredits(earned),
        }),
      inEscrow > 0 &&
        t("You have {credits} set aside. Whatever comes back from that, now or later, goes to the site.", {
          credits: formatCredits(inEscrow),
        }),
    ].filter((sentence) => sentence !== false);
  },

  erase: closeWallet,
});
