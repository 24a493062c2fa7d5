import { divideStakes, type Stakes } from "./stakes.ts";
import { type Message, msg, t, word } from "./words.ts";

export const TOURNAMENT_STATUSES = ["open", "seeded", "running", "completed", "cancelled"] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export const ADMISSIONS = ["link", "invitation", "approval"] as const;
export type Admission = (typeof ADMISSIONS)[number];

/** Someone who goes before the start has `left`, and after it has `forfeited`. */
export const ENTRANT_STATES = ["invited", "applied", "entered", "left", "removed", "forfeited"] as const;
export type EntrantState = (typeof ENTRANT_STATES)[number];

/** How someone is put out after the start: by an organiser, or by a moderator. */
export const EXPULSIONS = ["removed", "disqualified"] as const;
export type Expulsion = (typeof EXPULSIONS)[number];

/** Why someone has gone, if they have. */
export function wordDeparture({ state, expulsion }: { state: EntrantState; expulsion: Expulsion | null }) {
  if (expulsion === "disqualified") return t("Disqualified");
  if (expulsion === "removed" || state === "removed") return t("Removed");
  return state === "left" || state === "forfeited" ? t("Dropped out") : null;
}

export const DECISIONS = ["win", "draw", "forfeit", "walkover", "no_votes", "both_forfeited"] as const;
export type Decision = (typeof DECISIONS)[number];

const DECISION_TEXTS: Record<Decision | "bye", Message> = {
  win: msg("Won"),
  draw: msg("Draw: higher seed"),
  forfeit: msg("Forfeit|noun"),
  walkover: msg("Walkover"),
  no_votes: msg("No votes: higher seed"),
  both_forfeited: msg("Both forfeited: higher seed"),
  bye: msg("Bye"),
};

interface Ending {
  winnerUserId: number | null;
  expulsion: Expulsion | null;
}

/** In groups and Swiss, a draw and a double forfeit have no winner. */
export function wordDecision(decision: Decision | "bye", { winnerUserId, expulsion }: Ending): string {
  if (expulsion && decision === "both_forfeited") return t("Neither could play");
  if (expulsion) return expulsion === "removed" ? t("Opponent removed") : t("Opponent disqualified");
  if (winnerUserId || decision === "bye") return word(DECISION_TEXTS[decision]);
  return decision === "draw" ? t("Draw") : t("Both forfeited");
}

export const TOURNAMENT_LIMITS = {
  minSize: 2,
  /** Invitations and requests, and those who have left, beyond its places. */
  waiting: 512,
  /** How many entrants a tournament's own reply lists. */
  shown: 512,
  cohosts: 10,
  claims: 512,
  claimsAtOnce: 100,
  nameLength: 50,
  /** With the one who entered. */
  crewSize: 12,
  rulesLength: 10_000,
  otherPrizes: 8,
  otherPrizeLength: 120,
  /** A pause ends by itself after this. */
  pauseDays: 14,
  /** How long after the end a result can still be corrected. */
  correctionDays: 7,
  acts: 2_000,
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

/** How long a qualifier waits past its end for entries that have yet to be judged. Then it is cancelled. */
export const OVERDUE_DAYS = 14;

export const hasNotStarted = (status: TournamentStatus) => status === "open" || status === "seeded";

export const isNamed = (person: { displayName: string; username: string }, search: string) =>
  `${person.displayName} @${person.username}`.toLowerCase().includes(search.trim().toLowerCase());

export type TournamentStakes = Omit<Stakes, "bonus">;

/** What the final pays the host, the champion and the runner-up. One that nobody contested pays nothing. */
export function divideFinal(stakes: TournamentStakes, entrants: number, decision: Decision) {
  if (decision === "no_votes" || decision === "both_forfeited") return { host: 0, first: 0, second: 0 };
  return divideStakes({ ...stakes, bonus: 0, pot: stakes.entryFee * entrants }, decision, null);
}
