import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { conflict, notFound } from "../../../platform/errors.ts";
import { noQualifier } from "../field.ts";

/** False once judging has closed. It refuses a tournament that has no pairs, or none yet. */
export async function isOpen(db: Db, id: number): Promise<boolean> {
  const { stages, stage, closedAt, endedAt } = await db
    .selectFrom("tournaments")
    .leftJoin("tournamentStages", (join) => join.onRef("tournamentId", "=", "id").on("stage", "=", 0))
    .select(["stages", "stage", "closedAt", "endedAt"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound(msg("That tournament doesn't exist.")));
  if (stages[0]?.format !== "qualifier") throw noQualifier();
  if (stages[0].rankedBy === "judges")
    throw conflict("not_by_crowd", msg("This qualifier is ranked by judges, so it has no pairs."));
  if (closedAt || endedAt) return false;
  if (stage === null) throw conflict("not_judging", msg("Judging begins when entries close."));
  return true;
}
