// Battles that a manager makes with both seats taken. A whole round is made at once, in few queries.
import { randomInt } from "node:crypto";
import type { Terms } from "../../../contract/api/battles.ts";
import type { ContestLimits } from "../../../contract/arenas.ts";
import { ARENA_TOPIC, SIDES } from "../../../contract/battles.ts";
import { acquireLock, anyOf, type Db, readClock } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Extras } from "./hosting.ts";
import { loadJudges } from "./judges.ts";
import { advanceBattleJob, stateOf, takeStep } from "./life-cycle.ts";
import { nextStep } from "./rules/next-step.ts";
import { loadSeats } from "./seats.ts";
import { settleTerms } from "./terms.ts";

interface SeatedBattle {
  hostId: number;
  /** With nothing at stake. */
  terms: Omit<Terms, "judges">;
  /** Those of the contest that it is part of. */
  limits: ContestLimits;
  extras: Extras;
  judgeIds: number[];
  /** The manager has checked them, and their clips. */
  entrants: { userId: number; mediaId: number | null; billedAs: string | null }[];
}

async function seat(tx: Db, battles: (SeatedBattle & { id: number })[]): Promise<void> {
  const seats = battles.flatMap(({ id: battleId, entrants }) => {
    const drawn = randomInt(2) === 0 ? entrants : entrants.toReversed();
    return SIDES.flatMap((side, index) => (drawn[index] ? { battleId, side, ...drawn[index] } : []));
  });
  const entries = await tx
    .insertInto("entries")
    .values(seats.map(({ mediaId, ...entry }) => entry))
    .returning(["id", "battleId", "side"])
    .execute();
  const clips = entries.flatMap(({ id, battleId, side }) => {
    const mediaId = seats.find((each) => each.battleId === battleId && each.side === side)?.mediaId;
    return mediaId ? { entryId: id, round: 1, mediaId } : [];
  });
  if (clips.length > 0) await tx.insertInto("entryClips").values(clips).execute();
  const judges = battles.flatMap(({ id: battleId, judgeIds }) =>
    judgeIds.map((userId) => ({ battleId, userId })),
  );
  if (judges.length > 0) await tx.insertInto("judges").values(judges).execute();
}

/** For a manager whose people have changed. Battles that have ended keep those that they had. */
export async function setInsiders(
  { push }: Platform,
  tx: Db,
  battleId: number,
  insiderIds: number[],
): Promise<void> {
  await acquireLock(tx, "battle", battleId);
  await tx
    .updateTable("battles")
    .set({ insiderIds })
    .where("id", "=", battleId)
    .where("endedAt", "is", null)
    .execute();
  push.signal(tx, `battle:${battleId}`);
}

/** Changes the name that someone competes under, in these battles or, with null, in all of theirs. */
export async function billEntrant(
  { push }: Platform,
  tx: Db,
  battleIds: number[] | null,
  userId: number,
  billedAs: string | null,
) {
  const changed = await tx
    .updateTable("entries")
    .set({ billedAs })
    .where("userId", "=", userId)
    .where("billedAs", "is distinct from", billedAs)
    .$if(battleIds !== null, (all) => all.where("battleId", "=", anyOf(battleIds ?? [])))
    .returning("battleId")
    .execute();
  for (const { battleId } of changed) push.signal(tx, `battle:${battleId}`);
}

/** Returns their ids, in order. Nobody else can see them before `tx` commits, so none is locked. */
export async function startSeatedBattles(
  platform: Platform,
  tx: Db,
  wanted: SeatedBattle[],
): Promise<number[]> {
  if (wanted.length === 0) return [];
  const time = await readClock(tx);
  const inserted = await tx
    .insertInto("battles")
    .values(
      wanted.map(({ hostId, terms, limits, extras, judgeIds }) => ({
        hostId,
        ...settleTerms(terms, limits, time),
        hasJudges: judgeIds.length > 0,
        ...extras,
      })),
    )
    .returningAll()
    .execute();
  // Ids are drawn in the order of the values.
  const rows = inserted.sort((a, b) => a.id - b.id);
  const ids = rows.map(({ id }) => id);
  await seat(
    tx,
    wanted.map((battle, index) => ({ ...battle, id: ids[index] ?? 0 })),
  );

  const [seats, judges] = [await loadSeats(tx, ids), await loadJudges(tx, rows)];
  for (const row of rows) {
    const isOwn = ({ battleId }: { battleId: number }) => battleId === row.id;
    const battle = { ...row, seats: seats.filter(isOwn), judges: judges.filter(isOwn) };
    const step = nextStep(stateOf(battle), time);
    if (step.kind !== "wait") await takeStep(platform, tx, battle, step);
    // It may run a moment early, and then sets itself for the true deadline.
    const runAt = new Date(time.getTime() + row.roundSeconds * 1000);
    await advanceBattleJob.queue(tx, { battleId: row.id }, { runAt, key: String(row.id) });
  }
  platform.push.signal(tx, ARENA_TOPIC);
  return ids;
}
