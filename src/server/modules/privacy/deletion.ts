import { sql } from "kysely";
import type { DeletionOutlook } from "../../../contract/api/privacy.ts";
import { verbatim } from "../../../contract/words.ts";
import { type Db, readClock, transact } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Obstacle } from "../../platform/personal-data.ts";
import { hasPassword, hasTwoFactor, lockRoles } from "../accounts/index.ts";

/**
 * Foreign keys stop a request that was already under way from adding content. It could still add one of
 * the rows that outlive an account, such as a battle or a stream, so everything is erased again this much later.
 */
const STRAGGLER_SECONDS = [10, 3_600];

export const eraseAgainJob = defineJob<{ userId: number }>("privacy:erase-again");

const hooksOf = (modules: Module[]) => modules.flatMap(({ personalData }) => personalData ?? []);

async function findObstacles(db: Db, modules: Module[], userId: number): Promise<Obstacle[]> {
  const obstacles: Obstacle[] = [];
  for (const hooks of hooksOf(modules)) obstacles.push(...((await hooks.obstacles?.(db, userId)) ?? []));
  return obstacles;
}

export async function loadOutlook(db: Db, modules: Module[], userId: number): Promise<DeletionOutlook> {
  const consequences: string[] = [];
  for (const hooks of hooksOf(modules))
    consequences.push(...((await hooks.consequences?.(db, userId)) ?? []));
  const obstacles = await findObstacles(db, modules, userId);
  return {
    obstacles,
    consequences,
    needsPassword: await hasPassword(db, userId),
    needsCode: await hasTwoFactor(db, userId),
  };
}

async function lockAccount(tx: Db, userId: number): Promise<void> {
  await lockRoles(tx);
  // Every write that names this person takes a share of this lock for its foreign key, and so waits.
  await tx.selectFrom("users").select("id").where("id", "=", userId).forUpdate().execute();
}

/** Later modules go first, because their rows point at those of earlier ones. */
async function erase(tx: Db, modules: Module[], userId: number): Promise<void> {
  // Lets the ledger's memos be rewritten, until this transaction ends.
  await sql`set local versus.erasing = on`.execute(tx);
  for (const hooks of hooksOf(modules).toReversed()) await hooks.erase?.(tx, userId);
}

/** All or nothing. Only the stored files wait for jobs, and nothing serves them meanwhile. */
export function deleteAccount(db: Db, modules: Module[], userId: number): Promise<void> {
  return transact(db, async (tx) => {
    await lockAccount(tx, userId);
    const [obstacle] = await findObstacles(tx, modules, userId);
    if (obstacle) throw conflict("deletion_blocked", verbatim(obstacle.text));

    await erase(tx, modules, userId);
    const time = (await readClock(tx)).getTime();
    for (const seconds of STRAGGLER_SECONDS) {
      await eraseAgainJob.queue(tx, { userId }, { runAt: new Date(time + seconds * 1000) });
    }
  });
}

export function eraseAgain(db: Db, modules: Module[], userId: number): Promise<void> {
  return transact(db, async (tx) => {
    await lockAccount(tx, userId);
    await erase(tx, modules, userId);
  });
}
