// An account's followers are its stored count plus the changes that a trigger on `follows` has noted since.
import { sql } from "kysely";
import { type Db, refreshScore } from "../../platform/database/index.ts";

/** For a query on `users`. */
export const followerCount = sql<number>`(
  users.followers + (select coalesce(sum(change), 0)::int from follower_changes where followee_id = users.id)
)`;

/** It waits for no lock: a busy account is left for the next run. */
export async function foldFollowerChanges(db: Db): Promise<void> {
  await sql`
    with idle as materialized (
      select id from users where id in (select followee_id from follower_changes) for no key update skip locked
    ), taken as (
      delete from follower_changes
      where followee_id in (select id from idle) or not exists (select from users where id = followee_id)
      returning *
    )
    update users set followers = followers + folded.change
    from (select followee_id, sum(change) as change from taken group by followee_id) folded
    where id = followee_id`.execute(db);
  await refreshScore(db, "users", "popularity", sql`followers`);
}

export async function verifyFollowers(db: Db): Promise<string[]> {
  const { rows } = await sql<{ id: number; followers: number; recount: number }>`
    select id, ${followerCount} as followers, coalesce(recount, 0) as recount from users
    left join (select followee_id as id, count(*) as recount from follows group by followee_id) counted using (id)
    where ${followerCount} <> coalesce(recount, 0)`.execute(db);
  return rows.map(
    ({ id, followers, recount }) => `Account ${id} counts ${followers} followers, but has ${recount}.`,
  );
}
