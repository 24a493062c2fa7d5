import { type Db, transact } from "../../server/platform/database/index.ts";

/** Writes a step whole and only once, so that whatever a visitor does with its samples stays done. */
export function seedOnce(db: Db, name: string, write: (tx: Db) => Promise<void>): Promise<void> {
  return transact(db, async (tx) => {
    const isFirstTime = await tx
      .insertInto("demoSteps")
      .values({ name })
      .onConflict((done) => done.doNothing())
      .returning("name")
      .executeTakeFirst();
    if (isFirstTime) await write(tx);
  });
}
