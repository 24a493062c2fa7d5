// The lists on the Friends page. Presence and birthdays leave the server here and nowhere else.

import { sql } from "kysely";
import type { Friend, FriendFilter, FriendRequest, RequestFilter } from "../../../contract/api/profiles.ts";
import { SOCIAL_LIMITS } from "../../../contract/social.ts";
import { t } from "../../../contract/words.ts";
import { anyOf, asc, type Db, desc, Lookup, now, readPage } from "../../platform/database/index.ts";
import { type Titled, titleOf } from "../../platform/titles.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { entryFacts } from "../battles/index.ts";
import { belongsInFeed } from "../posts/index.ts";
import { isOnline } from "../social/index.ts";
import { viewUsers } from "./views.ts";

const online = isOnline(sql.ref("users.id"));

/** By the UTC calendar. Adding whole years puts a 29 February birthday on the 28th in other years. */
const daysToBirthday = sql<number>`(
  select min(birthday - today) from
    (select (${now} at time zone 'UTC')::date as today) clock,
    generate_series(0, 1) ahead,
    lateral (select (extract(year from today) - extract(year from birth_date))::int + ahead as age) turning,
    lateral (select (birth_date + make_interval(years => turning.age))::date as birthday) next
  where birthday >= today
)`;
const hasBirthdaySoon = sql<boolean>`${daysToBirthday} < ${SOCIAL_LIMITS.birthdayDays}`;

const lastBattle = sql<Titled | null>`(
  select json_build_object('title', title, 'titlePhrase', title_phrase) from ${entryFacts} entry
  where entry.user_id = users.id order by entry_id desc limit 1
)`;

/** `strpos`, so that `%` and `_` mean themselves. */
function nameContains(text = "") {
  const part = sql`lower(${text.replace(/^@/, "")})`;
  return sql<boolean>`(strpos(lower(users.name), ${part}) > 0 or strpos(lower(users.username), ${part}) > 0)`;
}

async function usersIn(db: Db, rows: { userId: number }[], viewer: Viewer) {
  const ids = rows.map(({ userId }) => userId);
  return new Lookup(await viewUsers(db, ids, viewer));
}

async function lastPostsOf(db: Db, userIds: number[], viewer: Viewer) {
  const posts = await db
    .selectFrom("users")
    .innerJoinLateral(
      (query) =>
        query
          .selectFrom("posts")
          .select(["posts.id", "posts.userId", "posts.content", "posts.publishedAt"])
          .whereRef("posts.userId", "=", "users.id")
          .where(belongsInFeed(viewer))
          .orderBy("posts.publishedAt", "desc")
          .orderBy("posts.id", "desc")
          .limit(1)
          .as("newest"),
      (join) => join.onTrue(),
    )
    .selectAll("newest")
    .where("users.id", "=", anyOf(userIds))
    .$narrowType<{ publishedAt: Date }>()
    .execute();
  return new Map(
    posts.map(({ userId, publishedAt, ...post }) => [
      userId,
      { ...post, publishedAt: publishedAt.toISOString() },
    ]),
  );
}

const friendsOf = (db: Db, userId: number) =>
  db
    .selectFrom("friendships")
    .innerJoin("users", "users.id", "friendships.friendId")
    .where("friendships.userId", "=", userId);

export async function listFriends(
  db: Db,
  viewer: Viewer,
  { only, q, ...page }: FriendFilter,
): Promise<Friend[]> {
  let query = friendsOf(db, viewer.id)
    .leftJoin("lastSeen", "lastSeen.userId", "users.id")
    .select(["users.id as userId", "seenAt", "birthDate", online.as("isOnline"), lastBattle.as("battle")])
    .where(nameContains(q));
  if (only === "online") query = query.where(online);
  if (only === "birthdays") query = query.where(hasBirthdaySoon);
  const soonest = only === "birthdays" ? [asc(daysToBirthday)] : [];
  const rows = await readPage(query, page, [
    ...soonest,
    desc(sql`coalesce(${online}, false)`),
    asc(sql`lower(users.name)`),
    asc("users.id"),
  ]);

  const users = await usersIn(db, rows, viewer);
  const friendIds = rows.map(({ userId }) => userId);
  const lastPosts = await lastPostsOf(db, friendIds, viewer);
  return rows.map(({ userId, isOnline, seenAt, birthDate, battle }) => ({
    ...users.get(userId),
    isOnline,
    lastSeen: seenAt?.toISOString() ?? null,
    birthday: birthDate.slice("YYYY-".length),
    recentActivity: battle && t("Entered {title}", { title: titleOf(battle) }),
    lastPost: lastPosts.get(userId) ?? null,
  }));
}

export async function listRequests(
  db: Db,
  viewer: Viewer,
  { direction, q, ...page }: RequestFilter,
): Promise<FriendRequest[]> {
  const [mine, theirs] =
    direction === "received" ? (["toId", "fromId"] as const) : (["fromId", "toId"] as const);
  const listed = db
    .selectFrom("friendRequests")
    .innerJoin("users", "users.id", `friendRequests.${theirs}`)
    .select(["friendRequests.id", "users.id as userId", "friendRequests.createdAt"])
    .where(mine, "=", viewer.id)
    .where(nameContains(q));
  const rows = await readPage(listed, page, [desc("friendRequests.id")]);
  const users = await usersIn(db, rows, viewer);
  return rows.map(({ id, userId, createdAt }) => ({
    id,
    user: users.get(userId),
    requestedAt: createdAt.toISOString(),
  }));
}

export function countFriends(db: Db, userId: number) {
  return friendsOf(db, userId)
    .select([
      sql<number>`count(*)`.as("friends"),
      sql<number>`count(*) filter (where ${online})`.as("online"),
      sql<number>`count(*) filter (where ${hasBirthdaySoon})`.as("birthdays"),
      sql<number>`(select count(*) from friend_requests where to_id = ${userId})`.as("requests"),
    ])
    .executeTakeFirstOrThrow();
}
