import type { Terms } from "../../../contract/api/battles.ts";
import type { ContestLimits } from "../../../contract/arenas.ts";
import {
  BATTLE_DEFAULTS,
  BATTLE_LIMITS,
  isPanelSize,
  plainTermsOf,
  STREAMED,
} from "../../../contract/battles.ts";
import { DAY_MS } from "../../../contract/units.ts";
import { msg } from "../../../contract/words.ts";
import { badInput } from "../../platform/errors.ts";
import { settleClipTerms } from "./clip-terms.ts";
import type { BattleRow } from "./tables.ts";

export function checkStart(startsAt: Date, now: Date): Date {
  if (startsAt <= now)
    throw badInput("start_in_past", msg("Choose a start time in the future.")).about("startsAt");
  if (startsAt.getTime() - now.getTime() > BATTLE_LIMITS.maxDaysAhead * DAY_MS) {
    throw badInput(
      "start_too_late",
      msg("Choose a start time within {maxDaysAhead, plural, one {# day} other {# days}}.", {
        maxDaysAhead: BATTLE_LIMITS.maxDaysAhead,
      }),
    ).about("startsAt");
  }
  return startsAt;
}

function streamedWindow(totalRounds: number, wanted?: number): number {
  const longest = Math.floor(STREAMED.maxSeconds / totalRounds);
  if (!wanted || wanted <= longest) return wanted ?? longest;
  const message = msg(
    "A streamed battle lasts {minutes, plural, one {# minute} other {# minutes}} at most, all rounds together.",
    {
      minutes: STREAMED.maxSeconds / 60,
    },
  );
  throw badInput("bad_terms", message).about("roundSeconds");
}

/** A guest is only a browser, so no credits may hang on their votes, and no account can be asked of them. */
function assertGuestsFit(terms: Omit<Terms, "title">): void {
  if ((terms.voters ?? "members") === "members") return;
  if (terms.entryFee || terms.prize || terms.runnerUpPrize || terms.bonus) {
    throw badInput("bad_terms", msg("Credits can be at stake only where members alone vote."));
  }
  if (terms.requireVerifiedEmail || terms.requireOlderAccount) {
    throw badInput(
      "bad_terms",
      msg("Guests have no account, so rules about accounts need members alone to vote."),
    );
  }
}

/** Refuses terms that contradict each other. */
export function assertTermsFit(terms: Omit<Terms, "title">): void {
  assertGuestsFit(terms);
  if (terms.streamed && (terms.trackId || terms.oneTake))
    throw badInput("bad_terms", msg("A beat or one take can be asked only of clips, not of streams."));
  const { judges = [], criteria = [], crowdIsJudge = false } = terms;
  if (judges.length === 0 && (crowdIsJudge || criteria.length > 0))
    throw badInput(
      "bad_terms",
      msg("Name the judges, or leave out their criteria and the crowd as a judge."),
    ).about("judges");
  if (judges.length > 0 && !isPanelSize(judges.length, crowdIsJudge))
    throw badInput(
      "bad_input",
      crowdIsJudge ? msg("Name from two to seven judges.") : msg("Name three, five or seven judges."),
    ).about("judges");
}

/** How votes are taken, with the defaults filled in. */
export function settleVoting(terms: Omit<Terms, "title" | "arena">, limits: ContestLimits) {
  const votingMode = terms.votingMode ?? BATTLE_DEFAULTS.votingMode;
  const rounds = terms.totalRounds ?? limits.rounds;
  const totalRounds = votingMode === "rounds" ? rounds : 1;
  return {
    votingMode,
    totalRounds,
    roundSeconds: terms.streamed
      ? streamedWindow(totalRounds, terms.roundSeconds)
      : (terms.roundSeconds ?? BATTLE_DEFAULTS.roundSeconds),
    voters: terms.voters ?? "members",
    requireVerifiedEmail: terms.requireVerifiedEmail ?? false,
    requireOlderAccount: terms.requireOlderAccount ?? false,
    requireWatching: terms.requireWatching ?? false,
    criteria: terms.criteria ?? [],
    crowdIsJudge: terms.crowdIsJudge ?? false,
  };
}

/** Terms as they are stored, with the defaults filled in. */
export function settleTerms(terms: Terms, limits: ContestLimits, now: Date) {
  return {
    ...settleVoting(terms, limits),
    ...settleClipTerms(terms),
    criteria: JSON.stringify(terms.criteria ?? []),
    title: terms.title,
    description: terms.description ?? "",
    arena: terms.arena,
    limits,
    startsAt: terms.startsAt ? checkStart(new Date(terms.startsAt), now) : null,
    inviteOnly: terms.inviteOnly ?? false,
    streamed: terms.streamed ?? false,
    review: terms.review ?? false,
    entryFee: terms.entryFee ?? 0,
    prize: terms.prize ?? 0,
    runnerUpPrize: terms.runnerUpPrize ?? 0,
    bonus: terms.bonus ?? 0,
  };
}

/** The terms that would make a battle like this one, with nothing at stake. */
export function termsOf(battle: BattleRow): Terms {
  return {
    ...plainTermsOf(battle),
    totalRounds: battle.votingMode === "rounds" ? battle.totalRounds : undefined,
    startsAt: battle.startsAt?.toISOString(),
  };
}
