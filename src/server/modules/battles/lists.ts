// Which battles a list holds, as ids. Nothing here may read a single side's count: order would leak it.

import { sql } from "kysely";
import type { BattleFilter } from "../../../contract/api/battles.ts";
import { ARENA_IDS, ARENAS } from "../../../contract/arenas.ts";
import type { BattleStatus } from "../../../contract/battles.ts";
import { anyOf, asc, type Db, desc, readPage } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isBlocked } from "../social/index.ts";
import { scoreOf } from "./scores.ts";

export const STATUS_GROUPS = {
  live: ["live"],
  upcoming: ["open", "scheduled"],
  completed: ["review", "completed"],
} satisfies Record<string, BattleStatus[]>;

const MAX_INVITATIONS_LISTED = 50;

const totalVotes = scoreOf("votes");
const stage = sql`case status when 'live' then 0 when 'scheduled' then 1 when 'open' then 1 else 2 end`;

/** For ordering a query on `battles`. */
export const liveliestFirst = [asc(stage), desc(totalVotes), desc("id")];

const ORDERS = {
  featured: [
    asc(stage),
    desc(sql`coalesce(ended_at, 'infinity')`),
    desc("featured"),
    desc(sql`case when status = 'live' then ${totalVotes} else 0 end`),
    asc(sql`coalesce(starts_at, 'infinity')`),
    desc("id"),
  ],
  trending: [asc(stage), desc(scoreOf("watchers")), desc(totalVotes), desc("id")],
  newest: [desc("id")],
};

const hasEntered = (userId: number) =>
  sql<boolean>`exists (select from entries where battle_id = battles.id and user_id = ${userId})`;

const takesPart = (userId: number) =>
  sql<boolean>`(host_id is not distinct from ${userId} or ${hasEntered(userId)})`;

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

export async function listBattleIds(db: Db, filter: BattleFilter, viewerId?: number): Promise<number[]> {
  const { arena, category, status, only, title, userId, sort } = filter;
  const statuses: BattleStatus[] = status ? [...STATUS_GROUPS[status]] : Object.values(STATUS_GROUPS).flat();
  // Nobody else needs a cancelled battle, but its own people look for it among theirs.
  if (userId && userId === viewerId && statuses.includes("completed")) statuses.push("cancelled");
  let query = db.selectFrom("battles").select("id").where("status", "=", anyOf<BattleStatus>(statuses));
  if (arena) query = query.where("arena", "=", arena);
  if (category)
    query = query.where("arena", "=", anyOf(ARENA_IDS.filter((id) => ARENAS[id].category === category)));
  if (only === "featured") query = query.where("featured", "=", true);
  if (title)
    query = query.where(
      sql<boolean>`strpos(search_fold(searched_title(title, title_phrase)), search_fold(${title})) > 0`,
    );
  if (userId) query = query.where(takesPart(userId));
  return idsOf(await readPage(query, filter, ORDERS[sort]));
}

/** Goes round the live battles in id order, so that pressing "Next battle" again never bounces between two. */
export async function nextBattleId(db: Db, viewer: Viewer | null, after = 0): Promise<number | null> {
  let query = db.selectFrom("battles").select("id").where("status", "=", "live").where("id", "<>", after);
  if (viewer) {
    query = query.where(sql<boolean>`
      not ${takesPart(viewer.id)}
      and not exists (select from judges where battle_id = battles.id and user_id = ${viewer.id})
      and not exists (select from votes where battle_id = battles.id and user_id = ${viewer.id} and round = current_round)
      and exists (
        select from users where users.id = ${viewer.id}
        and (email_verified or not require_verified_email)
        and (users.created_at < battles.created_at or not require_older_account)
      )`);
  }
  const next = await query.orderBy(sql`id < ${after}, id`).limit(1).executeTakeFirst();
  return next?.id ?? null;
}

export async function invitedBattleIds(db: Db, userId: number): Promise<number[]> {
  const rows = await db
    .selectFrom("invitations")
    .innerJoin("battles", "battles.id", "invitations.battleId")
    .select("battles.id")
    .where((eb) => eb.and({ userId, declined: false, status: "open" }))
    .where(sql<boolean>`not ${isBlocked(userId, sql.ref("battles.hostId"))}`)
    .where(
      sql<boolean>`not ${hasEntered(userId)} and (select count(*) from entries where battle_id = battles.id) < 2`,
    )
    .orderBy("battles.id", "desc")
    .limit(MAX_INVITATIONS_LISTED)
    .execute();
  return idsOf(rows);
}
