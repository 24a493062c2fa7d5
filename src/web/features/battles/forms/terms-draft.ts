// A battle's terms as the form holds them.

import type { Arena } from "../../../../contract/api/arenas.ts";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Terms } from "../../../../contract/api/battles.ts";
import type { MatchTerms } from "../../../../contract/api/tournaments.ts";
import { BATTLE_DEFAULTS, plainTermsOf } from "../../../../contract/battles.ts";
import { NO_STAKES, type Stakes, stakesOf } from "../../../../contract/stakes.ts";

export interface TermsDraft extends Required<Omit<Terms, "startsAt" | "judges" | keyof Stakes>>, Stakes {
  official: boolean;
  /** Of a contest that is being edited, which keeps these limits while it stays in that arena. */
  made?: Pick<Battle, "arena" | "limits">;
  /** Usernames as typed. */
  judges: string;
  /** In the reader's time zone, as a datetime-local input has it. Empty to start when both are ready. */
  startsAt: string;
}

export type VotingDraft = Pick<TermsDraft, "arena" | keyof MatchTerms | "made"> & { streamed?: boolean };

/** Timed for 24 hours, so that a battle on a small site has time to find its voters. */
export function blankVoting(arena: Arena | undefined): VotingDraft {
  return {
    arena: arena?.slug ?? "",
    votingMode: "timed",
    totalRounds: arena?.rounds ?? BATTLE_DEFAULTS.rounds,
    roundSeconds: 24 * 60 * 60,
    voters: "members",
    requireVerifiedEmail: false,
    requireOlderAccount: false,
    requireWatching: false,
    judges: "",
    criteria: [],
    crowdIsJudge: false,
    trackId: null,
    oneTake: false,
  };
}

export function blankDraft(arena: Arena | undefined): TermsDraft {
  return {
    ...blankVoting(arena),
    title: "",
    description: "",
    startsAt: "",
    inviteOnly: false,
    streamed: false,
    review: false,
    official: false,
    ...NO_STAKES,
  };
}

export function toLocalInput(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function draftOf(battle: Battle): TermsDraft {
  return {
    ...plainTermsOf(battle),
    made: { arena: battle.arena, limits: battle.limits },
    ...stakesOf(battle),
    judges: battle.judges.map(({ user }) => `@${user.username}`).join(", "),
    official: false,
    totalRounds: battle.votingMode === "rounds" ? battle.totalRounds : battle.limits.rounds,
    startsAt: battle.startsAt ? toLocalInput(battle.startsAt) : "",
  };
}

/** The names that the form shows a refusal beside. One about the beat goes above it. */
export const namedFields = (draft: object) => Object.keys(draft).filter((name) => name !== "trackId");

export const splitUsernames = (text: string) => text.split(/[\s,;]+/).filter(Boolean);

/** With no judges, the form doesn't show what only a panel has. */
export function panelOf({ judges: typed, criteria, crowdIsJudge }: VotingDraft) {
  const judges = splitUsernames(typed);
  return judges.length > 0
    ? { judges, criteria, crowdIsJudge }
    : { judges, criteria: [], crowdIsJudge: false };
}

/** The draft keeps credits that guests rule out, in case the host goes back to members. */
export const stakesIn = (draft: TermsDraft): Stakes =>
  draft.voters === "members" ? stakesOf(draft) : NO_STAKES;

export function toTerms({ made, ...draft }: TermsDraft): Terms {
  return {
    ...draft,
    ...panelOf(draft),
    ...stakesIn(draft),
    ...(draft.streamed && { trackId: null, oneTake: false }),
    startsAt: draft.startsAt ? new Date(draft.startsAt).toISOString() : null,
  };
}
