// Each staging writes thousands of votes, so a demo left running must let its old battles go.
import { removeCommentsOn } from "../../server/modules/comments/index.ts";
import { dropGrant } from "../../server/modules/media/index.ts";
import { anyOf, type Db, transact } from "../../server/platform/database/index.ts";
import { FIXTURES } from "../content/battles.ts";

/** A visitor who voted can come back for the result for this many more runs of the fixture. */
const RESULTS_KEPT = 2;

async function deleteBattle(tx: Db, battleId: number): Promise<void> {
  const entries = await tx.selectFrom("entries").select("id").where("battleId", "=", battleId).execute();
  const entryIds = entries.map(({ id }) => id);
  for (const entryId of entryIds) await dropGrant(tx, `entry:${entryId}`);
  await removeCommentsOn(tx, { subjectKind: "battle", subjectId: battleId });
  await tx.deleteFrom("notifications").where("subject", "=", `battle:${battleId}`).execute();
  await tx.deleteFrom("votes").where("battleId", "=", battleId).execute();
  await tx.deleteFrom("tallies").where("entryId", "=", anyOf(entryIds)).execute();
  await tx.deleteFrom("invitations").where("battleId", "=", battleId).execute();
  await tx
    .updateTable("battles")
    .set({ winnerEntryId: null, bonusEntryId: null })
    .where("id", "=", battleId)
    .execute();
  await tx.deleteFrom("entries").where("battleId", "=", battleId).execute();
  await tx.deleteFrom("battles").where("id", "=", battleId).execute();
}

export async function pruneBattles(db: Db, name: string): Promise<void> {
  // A battle with a free seat may have a visitor's own entry in it, and it has no crowd to clear away.
  if (FIXTURES[name]?.clips.length !== 2) return;
  await transact(db, async (tx) => {
    const ended = await tx
      .selectFrom("battles")
      .innerJoin("demoBattles", "demoBattles.battleId", "battles.id")
      .select("id")
      .where("fixture", "=", name)
      .where("endedAt", "is not", null)
      .orderBy("id", "desc")
      .forUpdate("battles")
      .execute();
    for (const { id } of ended.slice(RESULTS_KEPT)) await deleteBattle(tx, id);
  });
}
