import { isArenaOpen } from "../../server/modules/arenas/index.ts";
import { advanceBattle } from "../../server/modules/battles/index.ts";
import {
  acquireLock,
  type Db,
  readClock,
  secondsFromNow,
  transact,
} from "../../server/platform/database/index.ts";
import { defineJob } from "../../server/platform/jobs/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { FIXTURES } from "../content/battles.ts";
import type { Fixture } from "../content/fixture.ts";
import { inParallel } from "./in-parallel.ts";
import { pruneBattles } from "./prune-battles.ts";
import { ELAPSED_MINUTES, stageBattle } from "./stage-battle.ts";

/** A featured battle's successor opens this long before it ends, so that its arena is never without one. */
const HANDOVER_MS = 5_000;

export const renewBattleJob = defineJob<{ name: string }>("demo:renew-battle");

/** The latest battle of each fixture. */
function latestBattles(db: Db) {
  return db
    .selectFrom("demoBattles")
    .innerJoin("battles", "battles.id", "demoBattles.battleId")
    .distinctOn("fixture")
    .select(["fixture", "id", "status", "featured", "startsAt", "roundEndsAt", "endedAt"])
    .orderBy("fixture")
    .orderBy("id", "desc");
}

export const findLatest = (db: Db, name: string) =>
  latestBattles(db).where("fixture", "=", name).executeTakeFirst();

type Latest = Awaited<ReturnType<typeof findLatest>>;

function handoverTime(battle: Latest): Date | null {
  return battle?.featured && battle.roundEndsAt ? new Date(battle.roundEndsAt.getTime() - HANDOVER_MS) : null;
}

function needsStaging(fixture: Fixture, latest: Latest, time: Date): boolean {
  if (!latest) return true;
  if (fixture.endedHoursAgo !== undefined || fixture.inReview) return false;
  const handover = handoverTime(latest);
  return latest.endedAt !== null || (handover !== null && handover <= time);
}

async function planHandover(tx: Db, name: string): Promise<void> {
  const runAt = handoverTime(await findLatest(tx, name));
  if (runAt) await renewBattleJob.queue(tx, { name }, { runAt, key: name });
}

/** Stages a fixture unless it is already on, or a visitor has archived its arena. Safe to repeat. */
export async function renewBattle(platform: Platform, name: string): Promise<void> {
  const fixture = FIXTURES[name];
  if (!fixture || !(await isArenaOpen(platform.db, fixture.terms.arena))) return;
  await transact(platform.db, async (tx) => {
    await acquireLock(tx, `demo:${name}`);
    const latest = await findLatest(tx, name);
    if (needsStaging(fixture, latest, await readClock(tx))) {
      const battleId = await stageBattle(platform, tx, fixture);
      await tx.insertInto("demoBattles").values({ battleId, fixture: name }).execute();
      // A promo passes to the new battle, so that Home stays live.
      if (latest)
        await tx.updateTable("promos").set({ battleId }).where("battleId", "=", latest.id).execute();
    }
    await planHandover(tx, name);
  });
}

export async function replaceEndedBattle(platform: Platform, battleId: number): Promise<void> {
  const sample = await platform.db
    .selectFrom("demoBattles")
    .select("fixture")
    .where("battleId", "=", battleId)
    .executeTakeFirst();
  if (!sample) return;
  await renewBattle(platform, sample.fixture);
  await pruneBattles(platform.db, sample.fixture);
}

/** The new time for a deadline that passed while the demo was stopped, if there is one. */
function postponement({ votes, minutes, startsInMinutes }: Fixture, battle: NonNullable<Latest>, time: Date) {
  const isDue = (deadline: Date | null) =>
    deadline !== null && deadline.getTime() - HANDOVER_MS <= time.getTime();
  if (battle.status === "live" && votes && isDue(battle.roundEndsAt)) {
    return { roundEndsAt: secondsFromNow((minutes - ELAPSED_MINUTES) * 60) };
  }
  if (battle.status === "scheduled" && startsInMinutes && isDue(battle.startsAt)) {
    return { startsAt: secondsFromNow(startsInMinutes * 60) };
  }
  return null;
}

/** A battle that ran out during a stop gets a fresh window: casting all its votes again would slow the start. */
async function resumeBattles(platform: Platform, time: Date): Promise<void> {
  await transact(platform.db, async (tx) => {
    for (const battle of await latestBattles(tx).execute()) {
      const fixture = FIXTURES[battle.fixture];
      const deadline = fixture && postponement(fixture, battle, time);
      if (!deadline) continue;
      await tx.updateTable("battles").set(deadline).where("id", "=", battle.id).execute();
      await advanceBattle(platform, tx, battle.id);
      await planHandover(tx, battle.fixture);
    }
  });
}

export async function seedBattles(platform: Platform): Promise<void> {
  const time = await readClock(platform.db);
  await resumeBattles(platform, time);
  const latest = new Map(
    (await latestBattles(platform.db).execute()).map((battle) => [battle.fixture, battle]),
  );
  const missing = Object.entries(FIXTURES).filter(([name, fixture]) =>
    needsStaging(fixture, latest.get(name), time),
  );
  await inParallel(missing, ([name]) => renewBattle(platform, name));
}
