import { DAY_SECONDS } from "./units.ts";
import { type Message, msg } from "./words.ts";

export const VOTING_MODES = ["immediate", "timed", "rounds"] as const;
export type VotingMode = (typeof VOTING_MODES)[number];

/** Who may vote: accounts, any browser, or whoever scans the code on the venue's screen. */
export const VOTERS = ["members", "anyone", "room"] as const;
export type Voters = (typeof VOTERS)[number];

export const GUEST_LIMITS = {
  /** Once a round has this many votes from one network, guests there must sign in. */
  perNetwork: { anyone: 400, room: 5_000 },
  /** How long a guest's votes stay linked to their browser. */
  keptDays: 365,
} as const;

/** The `voidReason` of a guest's ballot whose voter then signed in as someone who had voted, or has a part. */
export const SAME_VOTER = "same_voter";

export const ROOM = {
  /** How often the code changes. */
  codeSeconds: 15,
  /** How many codes are good at once, so that a slow scan still gets in. */
  codesAccepted: 3,
  ticketHours: 12,
} as const;

export const BATTLE_STATUSES = ["open", "scheduled", "live", "review", "completed", "cancelled"] as const;
export type BattleStatus = (typeof BATTLE_STATUSES)[number];

/** A forfeit happens while live, and a walkover before. */
export const OUTCOMES = ["win", "draw", "forfeit", "walkover"] as const;

/** Whether its winner gets the arena's crown. */
export const givesCrown = ({ voters, outcome }: { voters: Voters; outcome: Outcome | null }) =>
  voters !== "anyone" && outcome !== "walkover";
export type Outcome = (typeof OUTCOMES)[number];

export const CANCEL_REASONS = [
  "host",
  "moderator",
  "organiser",
  "unfilled",
  "both_forfeited",
  "no_votes",
  "declined",
  "lapsed",
  "clip_gone",
] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export const CANCEL_REASON_TEXTS: Record<CancelReason, Message> = {
  host: msg("The host called it off."),
  moderator: msg("A moderator called it off."),
  organiser: msg("An organiser settled the match by hand. The tournament's log says why."),
  unfilled: msg("A creator was still missing at the start time."),
  both_forfeited: msg("Neither entrant had a clip that could be played."),
  no_votes: msg("Nobody voted."),
  declined: msg("The clip's author declined it."),
  lapsed: msg("The clip's author didn't take it up in time."),
  clip_gone: msg("The clip that it answers is no longer available."),
};

/** Heart is the left side and Fire the right. */
export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

/** Each counts one. They are also the reactions, which count nothing. */
export const VOTE_TYPES = ["like", "love", "fire", "crown"] as const;
export type VoteType = (typeof VOTE_TYPES)[number];

export const BATTLE_LIMITS = {
  titleLength: 80,
  descriptionLength: 280,
  minRoundSeconds: 10,
  maxRoundSeconds: 14 * DAY_SECONDS,
  maxRounds: 9,
  maxDaysAhead: 365,
  invitations: 10,
  judges: 7,
  verdictLength: 1_000,
  waitingPerHost: 100,
} as const;

/** For a battle that answers a post's clip. */
export const ANSWERS = { waitDays: 3, perDay: 20, perAuthorPerDay: 3 } as const;
export const ANSWER_TERMS = { votingMode: "timed", totalRounds: 1, roundSeconds: DAY_SECONDS } as const;

/** For a battle that both entrants stream. Its voting must fit into one recording. */
export const STREAMED = { graceSeconds: 60, maxSeconds: 15 * 60 } as const;

/** A result that nobody reveals shows by itself, this long after voting closed. */
export const REVEAL_SECONDS = 60 * 60;
/** On a tournament's topic: its screens are to show something else. */
export const NIGHT_SIGNAL = "night";

/** What `secondsToWatch` takes for an entry that is still being streamed. */
export const ENDLESS = { durationSeconds: Number.POSITIVE_INFINITY };

/** Odd, so that a full panel can't be level. The crowd may be the one who makes it so. */
export const isPanelSize = (judges: number, crowdIsJudge: boolean) =>
  judges >= 2 && judges <= BATTLE_LIMITS.judges && (crowdIsJudge || judges % 2 === 1);

/** Where a battle requires watching, this much of a long clip is enough. */
const WATCH_SECONDS = 30;

/** How long a voter must play a clip. Half the window at most, so that there is time left to vote. */
export function secondsToWatch(clip: { durationSeconds: number | null }, roundSeconds: number): number {
  return Math.floor(Math.min(clip.durationSeconds ?? 0, WATCH_SECONDS, roundSeconds / 2));
}

export const BATTLE_DEFAULTS = { votingMode: "rounds", rounds: 3, roundSeconds: 900 } as const;

export const isBeforeStart = (status: BattleStatus) => status === "open" || status === "scheduled";
export const hasEnded = (status: BattleStatus) => status === "completed" || status === "cancelled";
export const otherSide = (side: Side): Side => (side === "left" ? "right" : "left");

export type Split = Record<Side, number>;

/** Whole percents that add up to 100: the left is rounded and the right is the rest. No votes: 0 and 0. */
export function percentages({ left, right }: Split): Split {
  if (left + right === 0) return { left: 0, right: 0 };
  const share = Math.round((left * 100) / (left + right));
  return { left: share, right: 100 - share };
}

/** The side with more, or null when they are level. */
export function leader({ left, right }: Split): Side | null {
  if (left === right) return null;
  return left > right ? "left" : "right";
}

/** The push signal for a reaction. */
export const reactionSignal = (side: Side, type: VoteType) => `reaction:${side}:${type}`;

/** Signals when any battle is created, or its status, round or seats change. Votes don't signal it. */
export const ARENA_TOPIC = "arena:1";

const PLAIN_TERMS = [
  "title",
  "description",
  "arena",
  "votingMode",
  "roundSeconds",
  "inviteOnly",
  "voters",
  "requireVerifiedEmail",
  "requireOlderAccount",
  "requireWatching",
  "criteria",
  "crowdIsJudge",
  "review",
  "streamed",
  "trackId",
  "oneTake",
] as const;
type PlainTerm = (typeof PLAIN_TERMS)[number];

/** The terms that read the same on a battle as in a request for one. */
export function plainTermsOf<Source extends Record<PlainTerm, unknown>>(
  battle: Source,
): Pick<Source, PlainTerm> {
  return Object.fromEntries(PLAIN_TERMS.map((name) => [name, battle[name]])) as Pick<Source, PlainTerm>;
}

/** The signal on `user:ID` when their invitations to battles change. */
export const INVITATIONS_SIGNAL = "invitations";
