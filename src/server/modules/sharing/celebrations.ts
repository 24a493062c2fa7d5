// A win is celebrated once, on whichever device its winner first opens it.
import { sql } from "kysely";
import { type ContestKind, settledWinner } from "../../../contract/sharing.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattle } from "../battles/index.ts";
import { viewTournament } from "../tournaments/index.ts";

async function findWin(db: Db, userId: number, { kind, id }: { kind: ContestKind; id: number }) {
  const winnerId =
    kind === "battle"
      ? settledWinner(await viewBattle(db, id, null))?.userId
      : (await viewTournament(db, id, null)).winnerUserId;
  if (winnerId !== userId) throw notFound(msg("You haven't won that."));
  return { userId, kind, contestId: id };
}

export function celebrationRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/me/wins/:kind/:id", async ({ params, viewer }) => {
    const win = await findWin(db, viewer.id, params);
    const seen = db
      .selectFrom("celebrations")
      .select("kind")
      .where((eb) => eb.and(win));
    return { isCelebrated: Boolean(await seen.executeTakeFirst()) };
  });

  api.handle("PUT /api/me/wins/:kind/:id/celebrated", async ({ params, viewer }) => {
    await db
      .insertInto("celebrations")
      .values(await findWin(db, viewer.id, params))
      .onConflict((clash) => clash.doNothing())
      .execute();
  });
}

export const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    celebrated: sql`select kind, contest_id from celebrations where user_id = ${userId}`,
  }),
  async erase(tx, userId) {
    await tx.deleteFrom("celebrations").where("userId", "=", userId).execute();
  },
};
