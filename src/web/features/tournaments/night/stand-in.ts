// Makes up a rehearsal's match from its step, in the shapes that the night's views already show.
import type { Person } from "../../../../contract/api/accounts.ts";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import type { Night, Rehearsal, StagedMatch } from "../../../../contract/api/tournaments-night.ts";
import { percentages, SIDES, type Side } from "../../../../contract/battles.ts";
import { hasReached } from "../../../../contract/rehearsals.ts";
import { decideVerdict, splitOfPicks } from "../../../../contract/verdict.ts";
import { t } from "../../../../contract/words.ts";

/** No real battle has it. */
const BATTLE_ID = 0;
const SAMPLE = { avatar: null, verified: false, isBot: false, isSample: true };
/** Not entrants, so that no photo of the screen shows a real person winning or losing. */
const PERFORMERS: Record<Side, Person> = {
  left: { ...SAMPLE, id: -1, username: "a", displayName: t("Sample A") },
  right: { ...SAMPLE, id: -2, username: "b", displayName: t("Sample B") },
};

/** The entry that a judge has picked on their phone. */
export function practisedPick({ picks }: Rehearsal, userId?: number): number | undefined {
  const side = picks.find(({ judgeId }) => judgeId === userId)?.side;
  return side && PERFORMERS[side].id;
}

/** Judges who didn't pick take turns, which keeps the result open until the last. */
const pickOf = (rehearsal: Rehearsal, index: number) =>
  practisedPick(rehearsal, rehearsal.judges[index]?.id) ?? PERFORMERS[index % 2 ? "right" : "left"].id;

function winningSide(rehearsal: Rehearsal): Side | undefined {
  const { judges, votes, crowdIsJudge } = rehearsal;
  const picks = splitOfPicks(
    judges.map((_, index) => ({ entryId: pickOf(rehearsal, index) })),
    SIDES.map((side) => ({ id: PERFORMERS[side].id, side })),
  );
  const verdict = decideVerdict([votes], picks, crowdIsJudge);
  return SIDES.find((side) => side === verdict);
}

/** The night as its views are to show it. */
export function shownNight(night: Night): Night {
  const { rehearsal } = night;
  if (!rehearsal) return night;
  const { step, timer } = rehearsal;
  const side = winningSide(rehearsal);
  const winner = PERFORMERS[side ?? "left"];
  const match: StagedMatch = {
    name: t("Sample match"),
    battleId: BATTLE_ID,
    performers: Object.values(PERFORMERS),
    winnerUserId: null,
    decision: null,
    ...(hasReached(step, "result") && { winnerUserId: winner.id, decision: side ? null : "draw" }),
  };
  const isInterval = step === "ready" || step === "bracket";
  return {
    ...night,
    timer,
    pausedAt: null,
    current: isInterval ? null : match,
    waiting: isInterval ? [match] : [],
    winner: step === "champion" ? winner : null,
  };
}

function standInEntry(side: Side, split: Rehearsal["votes"] | null): Entry {
  return {
    ...PERFORMERS[side],
    userId: PERFORMERS[side].id,
    side,
    votes: split ? split[side] : null,
    percentage: split ? percentages(split)[side] : null,
    guestVotes: null,
    roundsWon: 0,
    clips: [],
    mediaUrl: null,
    posterUrl: null,
    ready: true,
    streamId: null,
    graceEndsAt: null,
    forfeited: false,
    disqualified: false,
    removed: false,
    accepted: false,
    disputeHoldsUntil: null,
  };
}

/** What no rehearsal has. */
const BARE = {
  description: "",
  host: null,
  featured: false,
  streamed: false,
  insiderIds: [],
  startsAt: null,
  inviteOnly: false,
  invitations: [],
  requireVerifiedEmail: false,
  requireOlderAccount: false,
  requireWatching: false,
  entryFee: 0,
  prize: 0,
  runnerUpPrize: 0,
  bonus: 0,
  review: false,
  roundSeconds: 0,
  roundEndsAt: null,
  endTime: null,
  outageSeconds: 0,
  liveViewers: 0,
  comments: 0,
  overruled: null,
  reviewEndsAt: null,
  heldUntil: null,
  bonusEntryId: null,
  rulings: 0,
  cancelReason: null,
  answer: null,
  trackId: null,
  oneTake: false,
  category: "other",
  rematchId: null,
  myVote: null,
} satisfies Partial<Battle>;

export function standInBattle(night: Night, rehearsal: Rehearsal): Battle {
  const { step, revealed, votes, arena, limits, judges, crowdIsJudge, endsAt } = rehearsal;
  const [hasOpened, isDecided] = [hasReached(step, "voting"), hasReached(step, "result")];
  const votingMode = rehearsal.votingMode === "immediate" ? "immediate" : "timed";
  const split = isDecided || (hasOpened && votingMode === "immediate") ? votes : null;
  const side = winningSide(rehearsal);
  return {
    ...BARE,
    id: BATTLE_ID,
    title: night.title,
    tournamentId: night.id,
    arena,
    limits,
    onStage: true,
    voters: night.stageVoters,
    votingMode,
    totalRounds: 1,
    currentRound: 1,
    crowdIsJudge,
    criteria: rehearsal.criteria,
    judges: judges.map((user, index) => ({
      id: user.id,
      user,
      hasPicked: hasReached(step, "closed") || practisedPick(rehearsal, user.id) !== undefined,
      entryId: isDecided || index < revealed ? pickOf(rehearsal, index) : null,
      scores: null,
      verdict: "",
    })),
    status: hasOpened ? "live" : "scheduled",
    isActive: step === "voting",
    revealed: step === "closed" ? revealed : null,
    liveAt: hasOpened ? endsAt : null,
    createdAt: endsAt,
    asOf: endsAt,
    entries: SIDES.map((each) => standInEntry(each, split)),
    // A round that had ended would link to its list of ballots, and there is none.
    rounds: hasOpened ? [{ number: 1, ended: false, split, winnerEntryId: null }] : [],
    totalVotes: votes.left + votes.right,
    outcome: null,
    winnerEntryId: null,
    ...(isDecided && {
      status: "completed",
      outcome: side ? "win" : "draw",
      winnerEntryId: side ? PERFORMERS[side].id : null,
    }),
  };
}
