import { divideStakes, type Stakes } from "./stakes.ts";
import { type Message, msg, t } from "./words.ts";

export const TOURNAMENT_STATUSES = ["open", "seeded", "running", "completed", "cancelled"] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export const ADMISSIONS = ["link", "invitation", "approval"] as const;
export type Admission = (typeof ADMISSIONS)[number];

/** Someone who goes before the start has `left`, and after it has `forfeited`. */
export const ENTRANT_STATES = ["invited", "applied", "entered", "left", "removed", "forfeited"] as const;
export type EntrantState = (typeof ENTRANT_STATES)[number];

export const DECISIONS = ["win", "draw", "forfeit", "walkover", "no_votes", "both_forfeited"] as const;
export type Decision = (typeof DECISIONS)[number];

export const DECISION_TEXTS: Record<Decision | "bye", Message> = {
  win: msg("Won"),
  draw: msg("Draw: higher seed"),
  forfeit: msg("Forfeit"),
  walkover: msg("Walkover"),
  no_votes: msg("No votes: higher seed"),
  both_forfeited: msg("Both forfeited: higher seed"),
  bye: msg("Bye"),
};

export const TOURNAMENT_LIMITS = {
  minSize: 2,
  maxSize: 128,
  /** Entrants, invitations and requests together. */
  people: 512,
  unfinishedPerHost: 20,
  maxDays: 365,
  rosterBytes: 90_000,
  rosterRows: 2_000,
  rosterColumns: 50,
  maxWaitSeconds: 14 * 24 * 60 * 60,
} as const;

export const DEFAULT_CLIP_SECONDS = 24 * 60 * 60;

/** How long a match that nobody judged waits for an organiser. */
export const UNJUDGED_HOURS = 48;

export const hasNotStarted = (status: TournamentStatus) => status === "open" || status === "seeded";

export const countRounds = (entrants: number) => Math.ceil(Math.log2(Math.max(2, entrants)));

export function nameRound(round: number, rounds: number): string {
  const toGo = rounds - round;
  return (
    [t("Final"), t("Semi-finals"), t("Quarter-finals")][toGo] ??
    t("Round of {entrants}", { entrants: 2 ** (toGo + 1) })
  );
}

/** A schedule ends with the final, so each round keeps its time when fewer people enter than planned. */
export const timeOfRound = (schedule: (string | null)[], round: number, rounds: number) =>
  schedule.at(round - rounds - 1) ?? null;

export type TournamentStakes = Omit<Stakes, "bonus">;

/** What the final pays the host, the champion and the runner-up. One that nobody contested pays nothing. */
export function divideFinal(stakes: TournamentStakes, entrants: number, decision: Decision) {
  if (decision === "no_votes" || decision === "both_forfeited") return { host: 0, first: 0, second: 0 };
  return divideStakes({ ...stakes, bonus: 0, pot: stakes.entryFee * entrants }, decision, null);
}
