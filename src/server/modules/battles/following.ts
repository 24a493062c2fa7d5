import { setMark } from "../../platform/database/index.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertBattleExists } from "./views.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    battleFollows: { battleId: number; userId: number };
  }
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
    await assertBattleExists(db, params.id);
    await setMark(db, "battleFollows", { battleId: params.id, userId: viewer.id }, true);
    return { isFollowing: true };
  });

  api.handle("DELETE /api/battles/:id/follow", async ({ params, viewer }) => {
    await setMark(db, "battleFollows", { battleId: params.id, userId: viewer.id }, false);
    return { isFollowing: false };
  });
}
