// A battle's credits: into escrow when it is set or entered, and out again, once, when it ends.

import { randomUUID } from "node:crypto";
import { type Expression, sql } from "kysely";
import type { Outcome } from "../../../contract/battles.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { divideBattle, type Stakes, totalPrizes } from "../../../contract/stakes.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import { assertFeature } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";
import { quoteTitle, type Titled } from "../../platform/titles.ts";
import { assertAdult, loadPeople } from "../accounts/index.ts";
import { hold, lockWallets, refund, release, verifyEscrows } from "../ledger/index.ts";

interface Named extends Titled {
  id: number;
}

interface Staked extends Named, Stakes {
  hostId: number | null;
}

interface Ended extends Staked {
  outcome: Outcome | null;
  winnerEntryId: number | null;
  bonusEntryId: number | null;
}

interface Entry {
  id: number;
  userId: number;
}

const prizeEscrow = ({ id }: Named) => `battle:${id}:prizes` as const;
const feeEscrow = ({ id }: Named, entryId: number) => `battle:${id}:fee:${entryId}` as const;

const cause = ({ id, ...battle }: Named, what: string) => ({
  key: `battle:${id}:${what}`,
  memo: quoteTitle(battle),
  link: `/battle/${id}`,
});

/** For whoever sets or pays an entry fee. */
export async function assertFeeAllowed(platform: Platform, db: Db, userId: number | null, entryFee: number) {
  if (entryFee === 0) return;
  assertFeature(platform, "wallet");
  if (platform.settings.PAID_CONTESTS === "off") {
    throw forbidden("paid_contests_off", msg("This site doesn't allow entry fees.")).about("entryFee");
  }
  if (userId) await assertAdult(db, userId, "stake");
}

/** A host may change the fee between someone's seeing it and their entering. */
export function assertFeeAgreed({ entryFee }: Pick<Stakes, "entryFee">, agreedFee = entryFee): void {
  if (agreedFee !== entryFee)
    throw conflict(
      "terms_changed",
      msg("The entry fee is now {credits}.", { credits: formatCredits(entryFee) }),
    );
}

/** Makes the escrow hold the battle's prizes, in place of any that it held under earlier terms. */
export async function escrowPrizes(platform: Platform, tx: Db, battle: Staked) {
  const escrow = prizeEscrow(battle);
  const terms = randomUUID();
  await refund(platform, tx, { ...cause(battle, `old-prizes:${terms}`), escrow });
  await hold(platform, tx, {
    ...cause(battle, `prizes:${terms}`),
    kind: "prize_escrow",
    from: battle.hostId ?? "treasury",
    escrow,
    amount: totalPrizes(battle),
  });
}

export async function collectFee(
  platform: Platform,
  tx: Db,
  battle: Staked,
  entryId: number,
  userId: number,
) {
  if (battle.entryFee === 0) return;
  if (battle.hostId === userId)
    throw forbidden("is_host", msg("A host can't enter a battle that has an entry fee."));
  await assertFeeAllowed(platform, tx, userId, battle.entryFee);
  await hold(platform, tx, {
    ...cause(battle, `fee:${entryId}`),
    kind: "entry_fee",
    from: userId,
    escrow: feeEscrow(battle, entryId),
    amount: battle.entryFee,
  });
}

export async function returnFee(platform: Platform, tx: Db, battle: Named, entryId: number): Promise<void> {
  await refund(platform, tx, { ...cause(battle, `fee-back:${entryId}`), escrow: feeEscrow(battle, entryId) });
}

async function payWinnings(platform: Platform, tx: Db, battle: Ended, seats: Entry[]): Promise<void> {
  const { outcome } = battle;
  if (!outcome) return;
  const entryIds = seats.map(({ id }) => id);
  const { host, byEntry } = divideBattle({ ...battle, outcome }, entryIds);
  // The fees come first, so that whatever is left over is the host's own prize money.
  const escrow = [...entryIds.map((id) => feeEscrow(battle, id)), prizeEscrow(battle)];
  const hostShare = { ...cause(battle, "host-share"), escrow, amount: host };
  await release(platform, tx, { ...hostShare, kind: "host_share", to: battle.hostId ?? "treasury" });

  const people = await loadPeople(
    tx,
    seats.map(({ userId }) => userId),
  );
  for (const { id, userId } of seats) {
    const winnings = { ...cause(battle, `winnings:${id}`), escrow, amount: byEntry.get(id) ?? 0 };
    const to = people.get(userId).isBot ? "treasury" : userId;
    await release(platform, tx, { ...winnings, kind: "winnings", to });
  }
}

/** Empties the escrows of a battle that has just been completed or cancelled. */
export async function settleStakes(platform: Platform, tx: Db, battle: Ended, seats: Entry[]) {
  await lockWallets(tx, [null, battle.hostId, ...seats.map(({ userId }) => userId)]);
  await payWinnings(platform, tx, battle, seats);
  for (const { id } of seats) await returnFee(platform, tx, battle, id);
  await refund(platform, tx, { ...cause(battle, "prizes-back"), escrow: prizeEscrow(battle) });
}

/** Checks the escrows against the battles that haven't ended, and their entries. */
export function verifyStakes(
  db: Db,
  battles: Expression<unknown>,
  entries: Expression<unknown>,
): Promise<string[]> {
  const due = sql`
    select 'battle:' || id || ':prizes' as escrow, prize + runner_up_prize + bonus as amount from (${battles}) battle
    union all
    select 'battle:' || battle_id || ':fee:' || id, entry_fee from (${entries}) entry`;
  return verifyEscrows(db, "battle", due);
}
