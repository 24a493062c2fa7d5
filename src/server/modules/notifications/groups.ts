// An inbox as groups: the notifications that share a key, and are unread or were read together.
import { type Expression, sql } from "kysely";
import { NOTIFICATION_LIMITS } from "../../../contract/notifications.ts";
import type { Db, Slots } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { shunnedBy } from "../social/index.ts";
import { isReadable } from "./visibility.ts";

/** One person may be behind many in a group, so more are read than are shown. */
const RECENT_ACTORS = 50;
/** Beyond a group's newest this many, people are counted without asking whether what they wrote is still there. */
const CHECKED = 200;
/** The walk forgets its repeated groups at this size, since each step copies them. */
const SKIPPED_BYTES = 16_000;

const READ_TIME = sql`coalesce(notifications.read_at, 'infinity')`;

/** Shown a query's values, PostgreSQL would plan afresh each time, which takes ten times as long as the query. */
const unseen = (value: Expression<number>) => sql<number>`(select ${value}::int)`;

const isOwn = (userId: Expression<number>) =>
  sql<boolean>`notifications.user_id = ${unseen(userId)} and notifications.shown`;

const isInGroupOf = (row: string) => sql<boolean>`notifications.group_key = ${sql.ref(`${row}.group_key`)}
  and ${READ_TIME} = coalesce(${sql.ref(`${row}.read_at`)}, 'infinity')`;

export type GroupsAsked = Slots<{ userId: number; before: number; offset: number; limit: number }>;

/** Walks back to the newest readable row of each group. A group that is met twice is skipped from then on. */
function newestOfGroups(things: Notifiables, { userId, before, offset, limit }: GroupsAsked) {
  const mayRead = isReadable(things, unseen(userId));
  const group = sql`notifications.group_key || ' ' || date_part('epoch', ${READ_TIME})`;
  return sql`(
    with recursive walk (id, is_newest, found, skipped) as (
      select ${unseen(before)}, false, 0, '{}'::jsonb
      union all
      select step.id, newer.id is null, found + (newer.id is null)::int, case
        when newer.id is null then skipped
        when pg_column_size(skipped) > ${sql.lit(SKIPPED_BYTES)} then '{}'
        else skipped || jsonb_build_object(step.name, 0) end
      from walk, lateral (
        select id, group_key, read_at, ${group} as name from notifications
        where ${isOwn(userId)} and id < walk.id and case when skipped ? (${group}) then false else ${mayRead} end
        order by id desc limit 1
      ) step left join lateral (
        select id from notifications where ${isOwn(userId)} and ${isInGroupOf("step")} and id > step.id and ${mayRead}
        order by ${READ_TIME}, id limit 1
      ) newer on true
      where found < ${unseen(offset)} + ${unseen(limit)}
    )
    select id from walk where is_newest and found > ${unseen(offset)}
  )`;
}

/** Each group's newest notification, with the people behind the group. */
export function selectGroups(db: Db, things: Notifiables, asked: GroupsAsked) {
  const { userId } = asked;
  const members = sql`select id, actor_id from notifications where ${isOwn(userId)} and ${isInGroupOf("newest")}`;
  const people = sql<{ actorCount: number; actorIds: (number | null)[] }>`(
    with checked as materialized (
      ${members} and ${isReadable(things, unseen(userId))} order by id desc limit ${sql.lit(CHECKED)}
    )
    select array(select actor_id from checked order by id desc limit ${sql.lit(RECENT_ACTORS)}) as actor_ids, (
      select count(distinct actor_id) from (
        select * from checked union all
        ${members} and id < (select min(id) from checked having count(*) = ${sql.lit(CHECKED)})
          and actor_id not in ${shunnedBy(unseen(userId))}
      ) everyone
    ) as actor_count
  )`;
  return db
    .selectFrom("notifications as newest")
    .crossJoinLateral(people.as("people"))
    .selectAll("newest")
    .select(["actorCount", "actorIds"])
    .select(sql<string | null>`(select time_zone from users where id = ${unseen(userId)})`.as("timeZone"))
    .where(sql<boolean>`newest.id = any(array${newestOfGroups(things, asked)})`)
    .orderBy("newest.id", "desc");
}

export const countUnreadGroups = (things: Notifiables, userId: Expression<number>) => sql<{ count: number }>`
  select count(*) from (
    select from (
      select distinct group_key, read_at from notifications where ${isOwn(userId)} and read_at is null
    ) unread, lateral (
      select from notifications
      where ${isOwn(userId)} and ${isInGroupOf("unread")} and ${isReadable(things, unseen(userId))} limit 1
    ) readable
    limit ${sql.lit(NOTIFICATION_LIMITS.unreadCounted)}
  ) counted`;
