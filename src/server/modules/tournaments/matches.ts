// Carries out what rules/match.ts decides, for one match of a locked tournament.

import { REVIEW } from "../../../contract/stakes.ts";
import { UNJUDGED_HOURS } from "../../../contract/tournaments.ts";
import { type Db, secondsFromNow } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";
import { createBattle, enterBattle, type Words } from "../battles/index.ts";
import { matchManager } from "./manager.ts";
import { notifyAudience } from "./news.ts";
import type { Place } from "./rules/bracket.ts";
import type { MatchStep } from "./rules/match.ts";
import { hasCredits } from "./stakes.ts";
import { type Member, type TournamentState, timingOf, updateEntrant } from "./state.ts";
import type { MatchRow } from "./tables.ts";

export interface OpenMatch {
  tournament: TournamentState;
  match: MatchRow;
  /** The higher seed first. */
  sides: [Member, Member];
}

export function pairMatch(tx: Db, tournamentId: number, { round, slot }: Place): Promise<MatchRow> {
  return tx
    .insertInto("tournamentMatches")
    .values({ tournamentId, round, slot })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The final holds credits for as long as any battle would, whatever the host chose for the other matches. */
function reviewSecondsOf({ tournament, match }: OpenMatch): number {
  const paysOut = match.round === tournament.rounds && hasCredits(tournament);
  return Math.max(tournament.reviewSeconds, paysOut ? REVIEW.hours * 60 * 60 : 0);
}

export function wordsOfMatch(
  { title, titlePhrase, description }: Words,
  round: number,
  rounds: number,
): Words {
  const isRemoved = titlePhrase?.code === "title_removed";
  return {
    title,
    description,
    titlePhrase: { code: "match", title: isRemoved ? null : title, left: rounds - round },
  };
}

async function play(platform: Platform, tx: Db, open: OpenMatch): Promise<number> {
  const { id: tournamentId, hostId, arena, matchTerms, judgeIds, rounds } = open.tournament;
  const { titlePhrase, ...words } = wordsOfMatch(open.tournament, open.match.round, rounds);
  const reviewSeconds = reviewSecondsOf(open) || undefined;
  const panel = await loadPeople(tx, judgeIds);
  const judges = judgeIds.map((id) => panel.get(id).username);
  const terms = { ...matchTerms, ...words, judges, arena, review: reviewSeconds !== undefined };
  const battleId = await createBattle(platform, tx, hostId, terms, {
    manager: matchManager,
    titlePhrase,
    tournamentId,
    room: `tournament:${tournamentId}`,
    reviewSeconds,
  });

  for (const { userId, mediaId, playedMediaIds } of open.sides) {
    const clips = mediaId ? [mediaId] : [];
    await enterBattle(platform, tx, battleId, userId, clips);
    await updateEntrant(tx, tournamentId, userId, { playedMediaIds: [...playedMediaIds, ...clips] });
  }
  return battleId;
}

/** Each notice is sent once, however often this runs. A new deadline is a new notice. */
export async function notifyWaitingSides(
  platform: Platform,
  tx: Db,
  { tournament, match, sides }: OpenMatch,
  now: Date,
) {
  const { startsAt, remindAt, clipsDueAt } = timingOf(tournament, match);
  const stage = { round: match.round, rounds: tournament.rounds };
  const idsOf = (withClip: boolean) =>
    sides.filter(({ hasClip }) => hasClip === withClip).map(({ userId }) => userId);
  if (startsAt > now) {
    const source = `round-${match.round}:${startsAt.getTime()}` as const;
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "match_set", ...stage, at: startsAt.toISOString(), source },
      { named: idsOf(true) },
    );
  }
  const source = `${remindAt > now ? "due" : "last-call"}-${match.round}:${clipsDueAt.getTime()}` as const;
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "clip_due", ...stage, at: clipsDueAt.toISOString(), source },
    { named: idsOf(false) },
  );
}

async function askOrganiser(platform: Platform, tx: Db, { tournament, match, sides }: OpenMatch) {
  const source = `unjudged:${Number(match.battleId)}` as const;
  const what = {
    source,
    round: match.round,
    rounds: tournament.rounds,
    match: match.slot + 1,
    hours: UNJUDGED_HOURS,
  };
  await notifyAudience(platform, tx, tournament, { event: "reopen_match", ...what });
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "match_unjudged", ...what },
    { named: sides.map(({ userId }) => userId) },
  );
}

export async function takeStep(
  platform: Platform,
  tx: Db,
  open: OpenMatch,
  step: Exclude<MatchStep, { kind: "wait" }>,
): Promise<void> {
  const { tournamentId, round, slot } = open.match;
  const key = { tournamentId, round, slot };
  if (step.kind === "replay") {
    await tx
      .deleteFrom("tournamentMatches")
      .where((eb) => eb.and(key))
      .execute();
    return;
  }
  const update = tx.updateTable("tournamentMatches").where((eb) => eb.and(key));
  if (step.kind === "play") {
    await update.set({ battleId: await play(platform, tx, open) }).execute();
    return;
  }
  if (step.kind === "ask_organiser") {
    await update.set({ seedDecidesAt: secondsFromNow(UNJUDGED_HOURS * 60 * 60) }).execute();
    return askOrganiser(platform, tx, open);
  }
  const { winner, decision } = step;
  await update.set({ winnerUserId: winner.userId, decision, seedDecidesAt: null }).execute();
  // Or someone who forfeited only the battle would play on.
  if (winner.hasForfeited) await updateEntrant(tx, tournamentId, winner.userId, { state: "forfeited" });
  // The battle itself has told them of a plain win.
  if (decision === "win") return;
  const otherwise = winner.hasForfeited ? "forfeit" : "seeding";
  const ground = decision === "walkover" || decision === "forfeit" ? decision : otherwise;
  const result = { round, rounds: open.tournament.rounds, ground, source: `result:${round}` } as const;
  for (const { userId } of open.sides) {
    const event = userId === winner.userId && !winner.hasForfeited ? "went_through" : "went_out";
    await notifyAudience(platform, tx, open.tournament, { event, ...result }, { named: [userId] });
  }
}
