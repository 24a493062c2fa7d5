// A run-through of the night. It is only a step and some taps: the screens make up the match, so nothing else hears of it.
import type { Tournament } from "../../../contract/api/tournaments.ts";
import type { Rehearsal, RehearsalCue } from "../../../contract/api/tournaments-night.ts";
import { NIGHT_SIGNAL, type Side } from "../../../contract/battles.ts";
import { CHANGED } from "../../../contract/push.ts";
import { hasReached, REHEARSAL_LIMITS } from "../../../contract/rehearsals.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, now, readClock, transact } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { keyedHash } from "../../platform/secrets.ts";
import { NO_TIMER, timerAfter, viewTimer } from "./timer.ts";
import { viewTournament } from "./views.ts";

export const expireRehearsalJob = defineJob<{ tournamentId: number }>("tournaments:expire-rehearsal");

const selectRehearsal = (db: Db, id: number) =>
  db.selectFrom("rehearsals").selectAll().where("tournamentId", "=", id).where("endsAt", ">", now);

const isStageBusy = ({ matches }: Tournament) =>
  matches.some(({ onStage, battleStatus }) => onStage && battleStatus === "live");

/** A judge's pick is kept among the votes, under their name, since the screens show whose it is. */
const JUDGE = "judge:";

async function loadPicks(db: Db, id: number) {
  const rows = await db
    .selectFrom("rehearsalVotes")
    .select(["voterHash", "side"])
    .where("tournamentId", "=", id)
    .where("voterHash", "^@", JUDGE)
    .execute();
  return rows.map(({ voterHash, side }) => ({ judgeId: Number(voterHash.slice(JUDGE.length)), side }));
}

async function countVotes(db: Db, id: number) {
  const rows = await db
    .selectFrom("rehearsalVotes")
    .select((eb) => ["side", eb.fn.countAll<number>().as("votes")])
    .where("tournamentId", "=", id)
    .where("voterHash", "not like", `${JUDGE}%`)
    .groupBy("side")
    .execute();
  const votesFor = (side: Side) => rows.find((row) => row.side === side)?.votes ?? 0;
  return { left: votesFor("left"), right: votesFor("right") };
}

export async function viewRehearsal(db: Db, tournament: Tournament): Promise<Rehearsal | null> {
  const { id, status, arena, limits, votingMode, judges, criteria, crowdIsJudge } = tournament;
  if (status === "completed" || status === "cancelled" || isStageBusy(tournament)) return null;
  const row = await selectRehearsal(db, id).executeTakeFirst();
  if (!row) return null;
  return {
    step: row.step,
    revealed: Math.min(row.revealed, judges.length),
    timer: viewTimer(row),
    endsAt: row.endsAt.toISOString(),
    votes: await countVotes(db, id),
    picks: await loadPicks(db, id),
    criteria,
    arena,
    limits,
    votingMode,
    judges,
    crowdIsJudge,
  };
}

export async function endRehearsal(
  { push }: Platform,
  tx: Db,
  id: number,
  { ifDue = false } = {},
): Promise<void> {
  const { numDeletedRows } = await tx
    .deleteFrom("rehearsals")
    .where("tournamentId", "=", id)
    .$if(ifDue, (query) => query.where("endsAt", "<=", now))
    .executeTakeFirstOrThrow();
  if (numDeletedRows) push.signal(tx, `tournament:${id}`, NIGHT_SIGNAL);
}

export const expireRehearsal = (platform: Platform, id: number) =>
  transact(platform.db, (tx) => endRehearsal(platform, tx, id, { ifDue: true }));

async function begin(platform: Platform, tx: Db, tournamentId: number, time: Date): Promise<void> {
  const tournament = await viewTournament(tx, tournamentId, null);
  if (!tournament.stages.some(({ rounds }) => rounds.some(({ onStage }) => onStage)))
    throw conflict("not_on_stage", msg("None of this tournament's rounds is on stage."));
  if (isStageBusy(tournament))
    throw conflict("match_unfinished", msg("Close and reveal the match that is on stage first."));
  await endRehearsal(platform, tx, tournamentId);
  const endsAt = new Date(time.getTime() + REHEARSAL_LIMITS.seconds * 1000);
  await tx
    .insertInto("rehearsals")
    .values({ tournamentId, step: "ready", revealed: 0, endsAt, ...NO_TIMER })
    .execute();
  await expireRehearsalJob.queue(tx, { tournamentId }, { runAt: endsAt, key: String(tournamentId) });
}

/** It only goes forward, so a cue that comes twice or late changes nothing. It needs the tournament's lock. */
export async function cueRehearsal(
  platform: Platform,
  tx: Db,
  id: number,
  { step, revealed = 0, timer }: RehearsalCue,
): Promise<void> {
  const time = await readClock(tx);
  const before = await selectRehearsal(tx, id).executeTakeFirst();
  if (!before) {
    if (step !== "ready") throw conflict("no_rehearsal", msg("The rehearsal has ended."));
    await begin(platform, tx, id, time);
  } else if (hasReached(step, before.step)) {
    await tx
      .updateTable("rehearsals")
      .set({
        step,
        revealed: step === "closed" ? Math.max(revealed, before.revealed) : 0,
        ...(step === "called" ? timerAfter(before, timer, time) : NO_TIMER),
      })
      .where("tournamentId", "=", id)
      .execute();
  }
  platform.push.signal(tx, `tournament:${id}`, NIGHT_SIGNAL);
}

type Voter = { judgeId: number } | { key: string };

/** Returns the side that counts, which is the first that this voter chose. `identify` may refuse them. */
export function voteInRehearsal(platform: Platform, id: number, side: Side, identify: () => Voter) {
  return transact(platform.db, async (tx) => {
    const rehearsal = await selectRehearsal(tx, id).forShare().executeTakeFirst();
    if (rehearsal?.step !== "voting") throw conflict("voting_closed", msg("No rehearsal's vote is open."));
    const voter = identify();
    const voterHash =
      "judgeId" in voter
        ? JUDGE + voter.judgeId
        : keyedHash(platform.folder, `rehearsal:${id}:${rehearsal.endsAt.getTime()}:${voter.key}`);
    const { left, right } = await countVotes(tx, id);
    if (left + right >= REHEARSAL_LIMITS.votes)
      throw conflict(
        "rehearsal_full",
        msg("A rehearsal counts up to {votes, plural, one {# vote} other {# votes}}.", {
          votes: REHEARSAL_LIMITS.votes,
        }),
      );
    const vote = await tx
      .insertInto("rehearsalVotes")
      .values({ tournamentId: id, voterHash, side })
      .onConflict((clash) => clash.columns(["tournamentId", "voterHash"]).doUpdateSet({ voterHash }))
      .returning("side")
      .executeTakeFirstOrThrow();
    // Screens answer this signal more slowly than the night's own, which suits a room that taps at once.
    platform.push.signal(tx, `tournament:${id}`, CHANGED);
    return vote;
  });
}
