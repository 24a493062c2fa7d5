import { sql } from "kysely";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Obstacle, PersonalData } from "../../platform/personal-data.ts";
import { worded } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Titled, titleOf, withTitle } from "../../platform/titles.ts";
import { billEntrant, viewBattle } from "../battles/index.ts";
import { signalNotified } from "../notifications/index.ts";
import { endTournament } from "./ending.ts";
import { dropOut, isListed } from "./entries.ts";
import { hasBegun } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { notifyAudience } from "./news.ts";
import { hasCredits } from "./stakes.ts";
import {
  allJudgeIds,
  findCaptain,
  findMember,
  isOut,
  loadTournament,
  type Member,
  nextPairing,
  type TournamentState,
} from "./state.ts";

const hasInCrew = (userId: number) => sql`crew_ids <> '{}' and crew_ids @> array[${userId}::int]`;

/** The tournaments that haven't ended and that this person hosts, judges, is listed in or has a crew in. */
async function loadUnfinished(db: Db, userId: number): Promise<TournamentState[]> {
  const { rows } = await sql<{ id: number }>`
    select id from tournaments
    where ended_at is null and (
      host_id = ${userId} or ${userId} = any(cohost_ids || invited_cohost_ids || judge_ids || qualifier_judge_ids)
      or id in (select tournament_id from tournament_entrants where user_id = ${userId})
      or id in (select tournament_id from tournament_entrants where ${hasInCrew(userId)})
    ) order by id`.execute(db);
  const tournaments: TournamentState[] = [];
  for (const { id } of rows) tournaments.push(await loadTournament(db, id));
  return tournaments;
}

const fallsWithHost = (tournament: TournamentState, userId: number) =>
  tournament.hostId === userId && !hasBegun(tournament);

/** Their place, unless they have left or been knocked out. */
function placeIn(tournament: TournamentState, userId: number): Member | undefined {
  const member = findMember(tournament, userId);
  return member && isListed(member) && !isOut(tournament, userId) ? member : undefined;
}

async function isFinalInReview(db: Db, tournament: TournamentState, userId: number): Promise<boolean> {
  const { isLast, rounds } = tournament.stage;
  const { match, isFinal } = nextPairing(tournament, userId) ?? {};
  if (!isLast || !match?.battleId || !(isFinal || match.round === rounds.length)) return false;
  return (await viewBattle(db, match.battleId, null)).status === "review";
}

async function obstacleIn(db: Db, tournament: TournamentState, userId: number): Promise<string | null> {
  const { hostId, prize, runnerUpPrize } = tournament;
  const title = titleOf(tournament);
  if (hostId === userId && hasBegun(tournament) && prize + runnerUpPrize > 0) {
    return t(
      "Your prizes are set aside for “{title}”. Wait until it has a champion, or ask a moderator to cancel it.",
      { title },
    );
  }
  if (
    placeIn(tournament, userId) &&
    hasCredits(tournament) &&
    (await isFinalInReview(db, tournament, userId))
  ) {
    return t(
      "Credits are at stake in the final of “{title}”. Accept its result, or wait until it is final.",
      { title },
    );
  }
  return null;
}

function consequenceIn(tournament: TournamentState, userId: number): string[] {
  const { status, hostId, entryFee } = tournament;
  const title = titleOf(tournament);
  if (fallsWithHost(tournament, userId))
    return [t("We cancel the tournament “{title}”, and any entry fees go back.", { title })];
  if (placeIn(tournament, userId)?.state === "entered") {
    return [
      hasNotStarted(status)
        ? t("You give up your place in the tournament “{title}”.", { title })
        : t("You forfeit the tournament “{title}”.", { title }),
    ];
  }
  if (allJudgeIds(tournament).includes(userId))
    return [t("You leave the panel of the tournament “{title}”.", { title })];
  if (hostId !== userId) return [];
  return [
    entryFee > 0
      ? t("The tournament “{title}” plays on without you. Your share as its host goes to the site.", {
          title,
        })
      : t("The tournament “{title}” plays on without you.", { title }),
  ];
}

async function leave(platform: Platform, tx: Db, tournament: TournamentState, userId: number) {
  if (tournament.endedAt) return;
  if (fallsWithHost(tournament, userId)) return endTournament(platform, tx, tournament, null);

  const others = (ids: number[]) => ids.filter((id) => id !== userId);
  const panels = {
    cohostIds: others(tournament.cohostIds),
    invitedCohostIds: others(tournament.invitedCohostIds),
    judgeIds: others(tournament.judgeIds),
    qualifierJudgeIds: others(tournament.qualifierJudgeIds),
  };
  await tx.updateTable("tournaments").set(panels).where("id", "=", tournament.id).execute();
  for (const [event, holders] of [
    ["judge_left", allJudgeIds(tournament)],
    ["cohost_left", tournament.cohostIds],
  ] as const)
    if (holders.includes(userId))
      await notifyAudience(platform, tx, tournament, { event, userId, isAnew: true }, { except: userId });
  const captain = findCaptain(tournament, userId);
  if (captain && placeIn(tournament, captain.userId)) {
    const news = { event: "crew_member_gone", isAnew: true } as const;
    await notifyAudience(platform, tx, tournament, news, { named: [captain.userId] });
  }
  const place = placeIn(tournament, userId);
  if (place) await dropOut(platform, tx, tournament, place);
}

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    hosted: worded(
      withTitle<Titled>,
      sql`
      select id, title, title_phrase, description, rules, other_prizes, arena, size, status, entry_fee, prize, runner_up_prize, created_at, ended_at
      from tournaments where host_id = ${userId} order by id`,
    ),
    places: worded(
      withTitle<Titled>,
      sql`
      select tournament_id, title, title_phrase, state, seed, place, crew_name, winner_user_id = user_id as won
      from tournament_entrants join tournaments on id = tournament_id where user_id = ${userId} order by id`,
    ),
    acts: sql`select tournament_id, signed::json -> 'act' as act, reason from tournament_acts where actor_id = ${userId} order by id`,
    crews: sql`select tournament_id, crew_name from tournament_entrants where ${hasInCrew(userId)}`,
    claimed: sql`select tournament_id, name from tournament_claims where claimed_by = ${userId}`,
    followed: sql`select tournament_id from tournament_follows where user_id = ${userId}`,
  }),

  async obstacles(db, userId) {
    const obstacles: Obstacle[] = [];
    for (const tournament of await loadUnfinished(db, userId)) {
      const text = await obstacleIn(db, tournament, userId);
      if (text) obstacles.push({ text, path: `/tournaments/${tournament.id}` });
    }
    return obstacles;
  },

  consequences: async (db, userId) =>
    (await loadUnfinished(db, userId)).flatMap((tournament) => consequenceIn(tournament, userId)),

  async erase(tx, userId) {
    await tx.deleteFrom("tournamentFollows").where("userId", "=", userId).execute();
    for (const { id } of await loadUnfinished(tx, userId)) {
      await changeTournament(platform, tx, id, (_tx, tournament) => leave(platform, tx, tournament, userId));
    }
    await tx
      .updateTable("tournaments")
      .set({ description: "", rules: "" })
      .where("hostId", "=", userId)
      .execute();
    await tx.deleteFrom("tournamentClaims").where("claimedBy", "=", userId).execute();
    await tx.updateTable("tournamentEntrants").set({ crewName: null }).where("userId", "=", userId).execute();
    await sql`
      update tournament_entrants set crew_ids = array_remove(crew_ids, ${userId})
      where ${hasInCrew(userId)}`.execute(tx);
    await billEntrant(platform, tx, null, userId, null);
    await tx.updateTable("tournamentActs").set({ reason: "" }).where("actorId", "=", userId).execute();
    const won = sql`select 'tournament:' || id from tournaments where winner_user_id = ${userId}`;
    await signalNotified(platform, tx, won);
  },
});
