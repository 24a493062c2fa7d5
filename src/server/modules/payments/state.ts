import type { Db } from "../../platform/database/index.ts";

export const selectState = (db: Db) => db.selectFrom("paymentState").select(["mode", "restoredFrom"]);

/** A restored site doesn't know what it has paid until it has asked the provider. */
export async function arePayoutsHeld(db: Db): Promise<boolean> {
  return (await selectState(db).executeTakeFirstOrThrow()).restoredFrom !== null;
}
