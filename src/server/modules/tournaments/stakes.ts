// A tournament's credits: into escrow when it is set or entered, and out again, once, when it ends.

import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { type Decision, divideFinal } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { quoteTitle } from "../../platform/titles.ts";
import { loadPeople } from "../accounts/index.ts";
import { hold, lockWallets, refund, release, verifyEscrows } from "../ledger/index.ts";
import { assertFeeAllowed } from "../stakes/index.ts";
import { isOrganiser, isPlaying, type TournamentState } from "./state.ts";
import type { TournamentRow } from "./tables.ts";

type Terms = Omit<TournamentRow, "stages">;

export interface Final {
  championId: number;
  /** Absent where nobody else was left. */
  runnerUpId?: number;
  decision: Decision;
}

const prizeEscrow = ({ id }: Terms) => `tournament:${id}:prizes` as const;
const feeEscrow = ({ id }: Terms, userId: number) => `tournament:${id}:fee:${userId}` as const;

const cause = ({ id, ...tournament }: Terms, what: string) => ({
  key: `tournament:${id}:${what}`,
  memo: quoteTitle(tournament),
  link: `/tournaments/${id}`,
});

export const hasCredits = ({ entryFee, prize, runnerUpPrize }: Terms) => entryFee + prize + runnerUpPrize > 0;

export async function escrowPrizes(platform: Platform, tx: Db, tournament: Terms): Promise<void> {
  const amount = tournament.prize + tournament.runnerUpPrize;
  if (amount === 0) return;
  const move = { ...cause(tournament, `prizes:${randomUUID()}`), escrow: prizeEscrow(tournament), amount };
  await hold(platform, tx, { ...move, kind: "prize_escrow", from: tournament.hostId });
}

export async function returnPrizes(platform: Platform, tx: Db, tournament: Terms): Promise<void> {
  await refund(platform, tx, {
    ...cause(tournament, `prizes-back:${randomUUID()}`),
    escrow: prizeEscrow(tournament),
  });
}

export async function collectFee(platform: Platform, tx: Db, tournament: Terms, userId: number) {
  const { entryFee } = tournament;
  if (entryFee === 0) return;
  if (isOrganiser(tournament, userId))
    throw forbidden("is_host", msg("A host can't enter a tournament that has an entry fee."));
  await assertFeeAllowed(platform, tx, userId, entryFee);
  // One person may enter, leave and enter again, so the key can't be theirs alone.
  const move = { ...cause(tournament, `fee:${randomUUID()}`), escrow: feeEscrow(tournament, userId) };
  await hold(platform, tx, { ...move, kind: "entry_fee", from: userId, amount: entryFee });
}

export async function returnFees(platform: Platform, tx: Db, tournament: Terms, userIds: number[]) {
  if (tournament.entryFee === 0) return;
  await lockWallets(tx, userIds);
  for (const userId of userIds) {
    await refund(platform, tx, {
      ...cause(tournament, `fee-back:${randomUUID()}`),
      escrow: feeEscrow(tournament, userId),
    });
  }
}

async function payWinnings(platform: Platform, tx: Db, tournament: TournamentState, final: Final) {
  const fees = tournament.members.filter(isPlaying).map(({ userId }) => feeEscrow(tournament, userId));
  const { host, first, second } = divideFinal(tournament, fees.length, final.decision);
  // The fees come first, so that whatever is left over is the host's own prize money.
  const escrow = [...fees, prizeEscrow(tournament)];
  const hostShare = { ...cause(tournament, "host-share"), escrow, amount: host };
  await release(platform, tx, { ...hostShare, kind: "host_share", to: tournament.hostId });

  const winnings = new Map([[final.championId, first]]);
  if (final.runnerUpId) winnings.set(final.runnerUpId, second);
  const people = await loadPeople(tx, [...winnings.keys()]);
  for (const [userId, amount] of winnings) {
    const to = people.get(userId).isBot ? "treasury" : userId;
    await release(platform, tx, {
      ...cause(tournament, `winnings:${userId}`),
      kind: "winnings",
      escrow,
      amount,
      to,
    });
  }
}

/** Empties the escrows. With no final, everything goes back. */
export async function settleStakes(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  final: Final | null,
) {
  if (!hasCredits(tournament)) return;
  const payers = tournament.members.filter((member) => isPlaying(member) || member.state === "applied");
  const userIds = payers.map(({ userId }) => userId);
  await lockWallets(tx, [null, tournament.hostId, ...userIds]);
  if (final) await payWinnings(platform, tx, tournament, final);
  await returnFees(platform, tx, tournament, userIds);
  await returnPrizes(platform, tx, tournament);
}

export function verifyStakes(db: Db): Promise<string[]> {
  const due = sql`
    select 'tournament:' || id || ':prizes' as escrow, prize + runner_up_prize as amount
    from tournaments where ended_at is null
    union all
    select 'tournament:' || id || ':fee:' || user_id, entry_fee
    from tournament_entrants join tournaments on id = tournament_id
    where ended_at is null and state in ('applied', 'entered', 'forfeited')`;
  return verifyEscrows(db, "tournament", due);
}
