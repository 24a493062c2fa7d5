// Lets a judgement in only while judging is open, without the tournament's lock.
import { msg } from "../../../contract/words.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { conflict, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { advanceTournament } from "../tournaments/index.ts";
import { noQualifier } from "./field.ts";

async function isOverdue({ db, uptime }: Platform, id: number): Promise<boolean> {
  const { stages, currentStage } = await db
    .selectFrom("tournaments")
    .select(["stages", "currentStage"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound(msg("That tournament doesn't exist.")));
  if (stages[0]?.format !== "qualifier") throw noQualifier();
  const closesAt = currentStage === 0 && stages[0].schedule?.[1];
  if (!closesAt) return false;
  const { time } = await uptime.readClock(db);
  return time !== null && time >= new Date(closesAt);
}

/** Closing updates the stage's row, so it waits for those who hold this, and whoever comes later sees it closed. */
async function holdOpen(tx: Db, id: number): Promise<void> {
  const stage = await tx
    .selectFrom("tournamentStages")
    .innerJoin("tournaments", "tournaments.id", "tournamentStages.tournamentId")
    .select(["closedAt", "endedAt"])
    .where((eb) => eb.and({ tournamentId: id, stage: 0 }))
    .forShare("tournamentStages")
    .executeTakeFirst();
  if (!stage) throw conflict("not_judging", msg("Judging begins when entries close."));
  if (stage.closedAt || stage.endedAt) throw conflict("judging_closed", msg("Judging has closed."));
}

/** Runs `write` in a transaction that the ranking can't miss, or refuses. It must not lock the tournament. */
export async function whileJudging<T>(
  platform: Platform,
  id: number,
  write: (tx: Db) => Promise<T>,
): Promise<T> {
  const { db } = platform;
  const isLate = await isOverdue(platform, id);
  if (isLate) await advanceTournament(platform, db, id);
  const result = await transact(db, async (tx) => {
    await holdOpen(tx, id);
    return write(tx);
  });
  // It is open past its time only for what is unjudged, and this may have been the last.
  if (isLate) await advanceTournament(platform, db, id);
  return result;
}
