// A battle is followed by asking to, or by voting in it. Stopping ends both.
import { type Expression, sql } from "kysely";
import { type Db, isTrue, setMark, transact } from "../../platform/database/index.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertBattleExists } from "./views.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    battleFollows: { battleId: number; userId: number };
    battleMutes: { battleId: number; userId: number };
  }
}

type Id = number | Expression<number>;

export const hasMuted = (battleId: Id, userId: Id) =>
  sql<boolean>`exists (select from battle_mutes mute where mute.user_id = ${userId} and mute.battle_id = ${battleId})`;

export const hasVoted = (battleId: number, userId: Id) =>
  sql<boolean>`exists (select from votes where votes.user_id = ${userId} and votes.battle_id = ${battleId})`;

async function setFollowing(db: Db, battleId: number, userId: number, isFollowing: boolean) {
  await assertBattleExists(db, battleId);
  await transact(db, async (tx) => {
    await setMark(tx, "battleFollows", { battleId, userId }, isFollowing);
    await setMark(tx, "battleMutes", { battleId, userId }, !isFollowing);
  });
  return { isFollowing, isMuted: !isFollowing };
}

export function followingRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/battles/:id/follow", async ({ params: { id }, viewer }) => {
    const hasAsked = sql`exists (select from battle_follows where battle_id = ${id} and user_id = ${viewer.id})`;
    const isMuted = await isTrue(db, hasMuted(id, viewer.id));
    return {
      isMuted,
      isFollowing: !isMuted && (await isTrue(db, sql`${hasAsked} or ${hasVoted(id, viewer.id)}`)),
    };
  });
  api.handle("POST /api/battles/:id/follow", ({ params, viewer }) =>
    setFollowing(db, params.id, viewer.id, true),
  );
  api.handle("DELETE /api/battles/:id/follow", ({ params, viewer }) =>
    setFollowing(db, params.id, viewer.id, false),
  );
}
