// What the remote, the screens and the room's phones all follow: the match on stage, and its performers' timer.
import type { Night, NightCue } from "../../../contract/api/tournaments-night.ts";
import { isBeforeStart, NIGHT_SIGNAL } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattle } from "../battles/index.ts";
import { endRehearsal, viewRehearsal } from "./rehearsal.ts";
import type { NightRow } from "./tables.ts";
import { NO_TIMER, timerAfter, viewTimer } from "./timer.ts";
import { viewTournament } from "./views.ts";

const loadNight = (db: Db, id: number) =>
  db.selectFrom("tournamentNights").selectAll().where("tournamentId", "=", id).executeTakeFirst();

/** Any real cue ends a rehearsal. */
async function saveNight(platform: Platform, tx: Db, night: NightRow): Promise<void> {
  await endRehearsal(platform, tx, night.tournamentId);
  await tx
    .insertInto("tournamentNights")
    .values(night)
    .onConflict((clash) => clash.column("tournamentId").doUpdateSet(night))
    .execute();
  platform.push.signal(tx, `tournament:${night.tournamentId}`, NIGHT_SIGNAL);
}

export async function viewNight(db: Db, id: number): Promise<Night> {
  const [tournament, night] = await Promise.all([viewTournament(db, id, null), loadNight(db, id)]);
  const { matches, entrants } = tournament;
  const personOf = (userId: number | null) => entrants.find(({ user }) => user.id === userId)?.user;
  const staged = matches.flatMap(({ battleId, onStage, ...match }) =>
    onStage && battleId
      ? { ...match, battleId, performers: match.userIds.flatMap((userId) => personOf(userId) ?? []) }
      : [],
  );
  const current = staged.find(({ battleId }) => battleId === night?.battleId) ?? null;
  const waiting = staged
    .filter((match) => match !== current && !match.decision && match.battleStatus)
    .filter(({ battleStatus }) => battleStatus === "live" || (battleStatus && isBeforeStart(battleStatus)))
    // The final ends the night, so third place comes before it.
    .sort((a, b) => Number(b.part === "third") - Number(a.part === "third"));
  return {
    ...tournament,
    current,
    waiting,
    isHeld: matches.some(({ heldUntil }) => heldUntil),
    timer: current && night ? viewTimer(night) : null,
    rehearsal: await viewRehearsal(db, tournament),
  };
}

/** A whole room asks in the same second. */
export const readNight = ({ crowd, db }: Platform, id: number) =>
  crowd.readCostly(`tournament:${id}`, "night", () => viewNight(db, id));

/** Voting has opened, so the screens turn to that match whatever they were showing. */
export const showVote = (platform: Platform, tx: Db, tournamentId: number, battleId: number) =>
  saveNight(platform, tx, { tournamentId, battleId, ...NO_TIMER });

/** It needs the tournament's lock. */
export async function cueNight(
  platform: Platform,
  tx: Db,
  tournamentId: number,
  { battleId, timer }: NightCue,
): Promise<void> {
  const before = await loadNight(tx, tournamentId);
  if (before?.battleId && before.battleId !== battleId) {
    const { status } = await viewBattle(tx, before.battleId, null);
    if (status === "live")
      throw conflict("match_unfinished", msg("Close and reveal the match that is on stage first."));
  }
  const battle = battleId && (await viewBattle(tx, battleId, null));
  if (battle && !(battle.onStage && battle.tournamentId === tournamentId))
    throw conflict("not_on_stage", msg("That isn't one of this tournament's matches on stage."));
  if (!timer) return saveNight(platform, tx, { tournamentId, battleId, ...NO_TIMER });

  if (!battle || !isBeforeStart(battle.status))
    throw conflict("not_performing", msg("The timer runs only in a match whose voting has yet to open."));
  const running = before?.battleId === battleId ? before : NO_TIMER;
  await saveNight(platform, tx, {
    tournamentId,
    battleId,
    ...timerAfter(running, timer, await readClock(tx)),
  });
}
