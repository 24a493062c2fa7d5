// Which battles a list holds, as ids. Nothing here may read a single side's count: order would leak it.

import { type SelectQueryBuilder, sql } from "kysely";
import type { BattleFilter } from "../../../contract/api/battles.ts";
import type { Page } from "../../../contract/api/fields.ts";
import type { BattleStatus } from "../../../contract/battles.ts";
import { anyOf, asc, type Db, desc, inOrder, pastCursor, readPage } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { arenasIn } from "../arenas/index.ts";
import { isBlocked } from "../social/index.ts";
import { scoreOf } from "./scores.ts";
import { castBy, type Voter } from "./votes/voter.ts";

export const STATUS_GROUPS = {
  live: ["live"],
  upcoming: ["open", "scheduled"],
  completed: ["review", "completed"],
} satisfies Record<string, BattleStatus[]>;

const MAX_INVITATIONS_LISTED = 50;
const MAX_NEXT_ROUND = 1_000;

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

/** Until it is taken up, an answer is one person's wish, and nothing to show a crowd. */
export const isAgreed = sql<boolean>`(answered_post_id is null or live_at is not null)`;

const hasEntered = (userId: number) =>
  sql<boolean>`exists (select from entries where battle_id = battles.id and user_id = ${userId})`;

const takesPart = (userId: number) =>
  sql<boolean>`(host_id is not distinct from ${userId} or ${hasEntered(userId)})`;

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

/** The first of these by watchers, votes and id. Those with neither, which may have no row of scores, are read last. */
function topScoring(battles: SelectQueryBuilder<Tables, "battles", { id: number }>, count: number) {
  const scores = sql`battle_scores where battle_id = id and (watchers, votes) > (0, 0)`;
  const unscored = battles.where(sql<boolean>`not exists (select from ${scores})`).orderBy("id", "desc");
  return sql`(
    (select id from ${battles} battles, ${scores} order by watchers desc, votes desc, battle_id desc limit ${count})
    union all ${unscored.limit(count)}
    limit ${count}
  )`;
}

export async function listBattleIds(db: Db, filter: BattleFilter, viewerId?: number): Promise<number[]> {
  const { arena, category, status, only, title, userId, sort } = filter;
  const statuses: BattleStatus[] = status ? [...STATUS_GROUPS[status]] : Object.values(STATUS_GROUPS).flat();
  // Nobody else needs a cancelled battle, but its own people look for it among theirs.
  if (userId && userId === viewerId && statuses.includes("completed")) statuses.push("cancelled");
  let query = db.selectFrom("battles").select("id").where("status", "=", anyOf<BattleStatus>(statuses));
  if (!userId || userId !== viewerId) query = query.where(isAgreed);
  if (arena) query = query.where("arena", "=", arena);
  if (category) query = query.where("arena", "in", arenasIn(db, category));
  if (only === "featured") query = query.where("featured", "=", true);
  if (title)
    query = query.where(
      sql<boolean>`strpos(search_fold(searched_title(title, title_phrase)), search_fold(${title})) > 0`,
    );
  if (userId) query = query.where(takesPart(userId));
  if (sort !== "newest") {
    // Completed battles pile up for ever. Indexes have them in order, so only a page of them is read.
    const completed = query.where(sql<boolean>`status = 'completed' and ${pastCursor(filter, ORDERS[sort])}`);
    const count = filter.offset + filter.limit + 1;
    const first =
      sort === "featured"
        ? inOrder(completed, ORDERS.featured.slice(1)).limit(count)
        : topScoring(completed, count);
    const isUnsettled = sql`status = ${anyOf(statuses.filter((one) => one !== "completed"))}`;
    query = query.where(sql<boolean>`(${isUnsettled} or id = any(array${first}))`);
  }
  return idsOf(await readPage(query, filter, ORDERS[sort]));
}

/**
 * A battle is due when its window closes, and later by an hour for the square root of its votes a round: one with
 * 100 votes that closes now ranks with one that has none and ten hours to go. Time alone never reorders them.
 */
const dueAt = sql`round_ends_at + sqrt(coalesce(battle_scores.votes, 0)::float / current_round) * interval '1 hour'`;

/** Live battles that the voter hasn't judged, those that most need a vote first. A guest's begin with the one-tap ones. */
export async function unjudgedBattleIds(db: Db, voter: Voter, page: Page): Promise<number[]> {
  const { userId } = voter;
  let query = db
    .selectFrom("battles")
    .leftJoin(
      sql<{ battleId: number }>`battle_scores`.as("battleScores"),
      "battleScores.battleId",
      "battles.id",
    )
    .select("id")
    .where("status", "=", "live")
    .where("voters", "<>", "room")
    .where("onStage", "=", false)
    .where(
      sql<boolean>`not exists (select from votes where battle_id = battles.id and round = current_round and ${castBy(voter)})`,
    );
  if (userId) {
    query = query.where(sql<boolean>`
      not ${takesPart(userId)} and ${userId} <> all(insider_ids)
      and not exists (select from judges where battle_id = battles.id and user_id = ${userId})
      and exists (
        select from users where users.id = ${userId}
        and (email_verified or not require_verified_email)
        and (users.created_at < battles.created_at or not require_older_account)
      )`);
  }
  const needsJoining = sql`${!userId} and voters = 'members'`;
  return idsOf(await readPage(query, page, [asc(needsJoining), asc(dueAt), asc("id")]));
}

/** Goes round the head of that list, so that asking again never bounces between two. */
export async function nextBattleId(db: Db, voter: Voter, after = 0): Promise<number | null> {
  const ids = await unjudgedBattleIds(db, voter, { limit: MAX_NEXT_ROUND, offset: 0 });
  return [...ids.slice(ids.indexOf(after) + 1), ...ids].find((id) => id !== after) ?? null;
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

export async function judgedBattleIds(db: Db, page: Page, userId: number): Promise<number[]> {
  const waiting = db
    .selectFrom("battles")
    .select("id")
    .where("status", "in", [...STATUS_GROUPS.live, ...STATUS_GROUPS.upcoming])
    .where(
      "id",
      "in",
      db.selectFrom("judges").select("battleId").where("userId", "=", userId).where("entryId", "is", null),
    );
  return idsOf(
    await readPage(waiting, page, [
      asc(stage),
      asc(sql`coalesce(round_ends_at, starts_at, 'infinity')`),
      asc("id"),
    ]),
  );
}
