import type { Outcome } from "./battles.ts";

export const NO_STAKES = { entryFee: 0, prize: 0, runnerUpPrize: 0, bonus: 0 };
export type Stakes = typeof NO_STAKES;
export type Prizes = Omit<Stakes, "entryFee">;

export const ENTRY_FEE = { min: 500, max: 50_000 } as const;
export const HOST_PERCENT = 30;

export const REVIEW = { hours: 24, disputeDays: 7, reasonLength: 500, maxExtensionSeconds: 86_400 } as const;

export const RULING_ACTIONS = ["uphold", "disqualify", "extend", "cancel", "void", "restore"] as const;
export type RulingAction = (typeof RULING_ACTIONS)[number];

export const totalPrizes = ({ prize, runnerUpPrize, bonus }: Prizes) => prize + runnerUpPrize + bonus;
export const stakesOf = ({ entryFee, prize, runnerUpPrize, bonus }: Stakes): Stakes => ({
  entryFee,
  prize,
  runnerUpPrize,
  bonus,
});
export const hasStakes = (stakes: Stakes) => stakes.entryFee + totalPrizes(stakes) > 0;

export function splitPot(pot: number): { host: number; winner: number } {
  const host = Math.floor((pot * HOST_PERCENT) / 100);
  return { host, winner: pot - host };
}

/** The prize, and the winner's part of two fees. */
export const winnersCredits = ({ prize, entryFee }: Stakes) => prize + splitPot(entryFee * 2).winner;

export interface Division {
  host: number;
  /** The winner's. In a draw, the earlier entrant's. */
  first: number;
  second: number;
}

/**
 * Who gets what. The prizes that it leaves out go back to whoever put them up. `bonusTo` is the host's
 * award; without one the bonus goes with the win.
 */
export function divideStakes(
  prizes: Prizes & { pot: number },
  outcome: Outcome,
  bonusTo: "first" | "second" | null,
): Division {
  const { pot, prize, runnerUpPrize, bonus } = prizes;
  const { host, winner } = splitPot(pot);
  if (outcome === "walkover") return { host, first: winner, second: 0 };
  if (outcome === "forfeit") return { host, first: winner + prize + bonus, second: 0 };

  const awarded = (place: typeof bonusTo) => (bonusTo === place ? bonus : 0);
  const forWinning = winner + prize + awarded(null);
  const second = outcome === "draw" ? Math.floor((forWinning + runnerUpPrize) / 2) : runnerUpPrize;
  const first = forWinning + runnerUpPrize - second;
  return { host, first: first + awarded("first"), second: second + awarded("second") };
}

interface Ending extends Stakes {
  outcome: Outcome;
  winnerEntryId: number | null;
  bonusEntryId: number | null;
}

/** A battle's division, by entry id. */
export function divideBattle(battle: Ending, entryIds: number[]) {
  const { outcome, winnerEntryId, bonusEntryId, entryFee } = battle;
  const firstId = winnerEntryId ?? Math.min(...entryIds);
  const bonusPlace = bonusEntryId === firstId ? "first" : "second";
  const pot = entryFee * entryIds.length;
  const { host, first, second } = divideStakes({ ...battle, pot }, outcome, bonusEntryId ? bonusPlace : null);
  return { host, byEntry: new Map(entryIds.map((id) => [id, id === firstId ? first : second])) };
}

/** Left by choice, and so has nothing to accept or dispute. */
export const hasQuit = (entry: { forfeited: boolean; disqualified: boolean }) =>
  entry.forfeited && !entry.disqualified;

/** Whether the host has a bonus to award. One who competes has none, and a forfeit leaves no choice. */
export function awaitsBonus(
  battle: { bonus: number; bonusEntryId: number | null; outcome: Outcome | null },
  hostId: number | null,
  entries: { userId: number }[],
): boolean {
  const hostDecides = hostId !== null && entries.every(({ userId }) => userId !== hostId);
  return battle.bonus > 0 && !battle.bonusEntryId && battle.outcome !== "forfeit" && hostDecides;
}
