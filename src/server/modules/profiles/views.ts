import { type RawBuilder, sql } from "kysely";
import type { Profile, User } from "../../../contract/api/profiles.ts";
import type { ArenaId, Category } from "../../../contract/arenas.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, isTrue } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isMember, loadPeople } from "../accounts/index.ts";
import { categoryOf } from "../arenas/index.ts";
import { entryFacts, loadRecord } from "../battles/index.ts";
import { countPosts } from "../posts/index.ts";
import { areFriends, followerCount } from "../social/index.ts";

const exists = (rows: RawBuilder<unknown>) => sql<boolean>`exists (select from ${rows})`;
const countOf = (rows: RawBuilder<unknown>) => sql<number>`(select count(*) from ${rows})`;

/** The columns that say where `me` stands with `users.id`. */
function relationTo(me: number) {
  return [
    exists(sql`follows where follower_id = ${me} and followee_id = users.id`).as("isFollowing"),
    exists(sql`follows where follower_id = users.id and followee_id = ${me}`).as("followsYou"),
    areFriends(me, sql.ref("users.id")).as("isFriend"),
    exists(sql`blocks where blocker_id = ${me} and blocked_id = users.id`).as("isBlocked"),
    exists(sql`mutes where muter_id = ${me} and muted_id = users.id`).as("isMuted"),
    countOf(sql`friendships mine join friendships theirs using (friend_id)
      where mine.user_id = ${me} and theirs.user_id = users.id and users.id <> ${me}`).as("mutualFriends"),
    sql<User["request"]>`(
      select json_build_object('id', friend_requests.id, 'isYours', from_id = ${me}) from friend_requests
      where (from_id, to_id) in ((${me}::int, users.id), (users.id, ${me}::int))
    )`.as("request"),
  ] as const;
}

const usualArena = sql<ArenaId | null>`(
  select mode() within group (order by arena) from ${entryFacts} entry where user_id = users.id
)`;

/** These people as `viewer` sees them, in the order given. The caller has decided that they may be shown. */
export async function viewUsers(db: Db, ids: number[], viewer: Viewer | null): Promise<User[]> {
  const people = await loadPeople(db, ids);
  const rows = await db
    .selectFrom("users")
    .leftJoin("profiles", "profiles.userId", "users.id")
    .select([
      "users.id",
      "users.email",
      "users.createdAt",
      "bio",
      categoryOf(usualArena).$castTo<Category | null>().as("category"),
      ...relationTo(viewer?.id ?? 0),
    ])
    .select(followerCount.as("followers"))
    .select(countOf(sql`follows where follower_id = users.id`).as("following"))
    .where("users.id", "=", anyOf(ids))
    .where(isMember)
    .orderBy(sql`array_position(${ids}::int[], users.id)`)
    .execute();

  return rows.map(({ email, createdAt, bio, ...row }) => ({
    ...people.get(row.id),
    ...row,
    bio: bio ?? "",
    createdAt: createdAt.toISOString(),
    ...(row.id === viewer?.id && { email }),
  }));
}

/** Whoever has blocked the viewer is gone for them. The other way round the profile stays, to lift the block from. */
export async function findUser(db: Db, id: number, viewer: Viewer | null): Promise<User> {
  const [user] = await viewUsers(db, [id], viewer);
  const hasBlockedViewer = exists(sql`blocks where blocker_id = ${id} and blocked_id = ${viewer?.id ?? 0}`);
  if (!user || (!user.isBlocked && (await isTrue(db, hasBlockedViewer))))
    throw notFound(msg("That user doesn't exist."));
  return user;
}

export async function viewProfile(db: Db, id: number, viewer: Viewer | null): Promise<Profile> {
  const user = await findUser(db, id, viewer);
  return { ...user, posts: await countPosts(db, id, viewer), record: await loadRecord(db, id) };
}
