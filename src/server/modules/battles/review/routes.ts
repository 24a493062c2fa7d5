import type { Review } from "../../../../contract/api/review.ts";
import type { Db } from "../../../platform/database/index.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { loadPeople } from "../../accounts/index.ts";
import { viewBattle } from "../views.ts";
import { acceptResult, awardBonus, disputeResult } from "./parties.ts";
import { mayRule } from "./referees.ts";
import { decide } from "./rulings.ts";
import { listOpenDisputes, listVoidings } from "./staff-lists.ts";

async function loadDisputes(db: Db, battleId: number): Promise<Review["disputes"]> {
  const rows = await db
    .selectFrom("disputes")
    .innerJoin("entries", "entries.id", "entryId")
    .selectAll("disputes")
    .where("battleId", "=", battleId)
    .orderBy("disputes.createdAt")
    .execute();
  return rows.map((row) => ({
    ...row,
    isOpen: row.holdsUntil !== null,
    createdAt: row.createdAt.toISOString(),
  }));
}

async function loadRulings(db: Db, battleId: number): Promise<Review["rulings"]> {
  const rows = await db
    .selectFrom("rulings")
    .selectAll()
    .where("battleId", "=", battleId)
    .orderBy("id")
    .execute();
  const people = await loadPeople(
    db,
    rows.map((row) => row.moderatorId),
  );
  return rows.map((row) => ({
    ...row,
    moderator: people.get(row.moderatorId),
    createdAt: row.createdAt.toISOString(),
  }));
}

async function isSuspect(db: Db, battleId: number): Promise<boolean> {
  const battle = db.selectFrom("battles").select("id");
  const suspect = battle.where((eb) => eb.and({ id: battleId, status: "review", screening: "suspect" }));
  return Boolean(await suspect.executeTakeFirst());
}

async function viewReview(db: Db, battleId: number, viewer: Viewer | null): Promise<Review> {
  const { host, entries, judges } = await viewBattle(db, battleId, null);
  const isReferee = await mayRule(db, battleId, viewer);
  const partyIds = [host?.id, ...entries.map(({ userId }) => userId), ...judges.map(({ user }) => user.id)];
  const seesDisputes = isReferee || (viewer && partyIds.includes(viewer.id));
  return {
    disputes: seesDisputes ? await loadDisputes(db, battleId) : [],
    rulings: await loadRulings(db, battleId),
    mayRule: isReferee,
    isSuspect: await isSuspect(db, battleId),
  };
}

export function reviewRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/admin/disputes", ({ query, viewer }) => listOpenDisputes(db, viewer.id, query));
  api.handle("GET /api/admin/voided-votes", ({ query }) => listVoidings(db, query));
  api.handle("GET /api/battles/:id/review", ({ params, viewer }) => viewReview(db, params.id, viewer));

  api.handle("POST /api/battles/:id/accept", async ({ params, viewer }) => {
    await acceptResult(platform, params.id, viewer.id);
    return viewBattle(db, params.id, viewer);
  });

  api.handle("POST /api/battles/:id/dispute", async ({ params, body, viewer }) => {
    await disputeResult(platform, params.id, viewer.id, body.reason);
    return viewBattle(db, params.id, viewer);
  });

  api.handle("POST /api/battles/:id/bonus", async ({ params, body, viewer }) => {
    await awardBonus(platform, params.id, viewer.id, body.entryId);
    return viewBattle(db, params.id, viewer);
  });

  api.handle("POST /api/battles/:id/rulings", ({ params, body, viewer, once }) =>
    once(async (tx) => {
      await decide(platform, tx, params.id, viewer, body);
      return viewBattle(tx, params.id, viewer);
    }),
  );
}
