import type { Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { battleExists } from "./views.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    battleFollows: { battleId: number; userId: number };
  }
}

async function followBattle(db: Db, battleId: number, userId: number): Promise<void> {
  if (!(await battleExists(db, battleId))) throw notFound("battle");
  await db
    .insertInto("battleFollows")
    .values({ battleId, userId })
    .onConflict((existing) => existing.doNothing())
    .execute();
}

export function followingRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/battles/:id/follow", async ({ params, viewer }) => {
    const follow = await db
      .selectFrom("battleFollows")
      .select("userId")
      .where((eb) => eb.and({ battleId: params.id, userId: viewer.id }))
      .executeTakeFirst();
    return { isFollowing: follow !== undefined };
  });

  api.handle("POST /api/battles/:id/follow", async ({ params, viewer }) => {
    await followBattle(db, params.id, viewer.id);
    return { isFollowing: true };
  });

  api.handle("DELETE /api/battles/:id/follow", async ({ params, viewer }) => {
    await db
      .deleteFrom("battleFollows")
      .where((eb) => eb.and({ battleId: params.id, userId: viewer.id }))
      .execute();
    return { isFollowing: false };
  });
}
