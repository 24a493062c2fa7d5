// Which people a list holds, as ids.

import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import { asc, type Db, desc, readPage } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { entryFacts } from "../battles/index.ts";
import { isUnblocked, wantsToSee } from "../social/index.ts";

/** Suggestions are ranked among this many from each source, so their cost doesn't grow with the site. */
const CANDIDATES = 200;

/** Everyone who may appear in a list of people for this viewer. */
export function listedPeople(db: Db, viewer: Viewer | null) {
  return db
    .selectFrom("users")
    .select("users.id")
    .where("users.kind", "<>", "audience")
    .where("users.admission", "=", "admitted")
    .where("users.suspendedAt", "is", null)
    .where("users.deletedAt", "is", null)
    .where(isUnblocked(viewer?.id ?? 0, sql.ref("users.id")));
}

export function newestPeople(db: Db, viewer: Viewer | null, page: Page) {
  return readPage(listedPeople(db, viewer), page, [desc("users.id")]);
}

export function followList(
  db: Db,
  list: "followers" | "following",
  userId: number,
  viewer: Viewer | null,
  page: Page,
) {
  const [shown, subject] =
    list === "followers" ? (["followerId", "followeeId"] as const) : (["followeeId", "followerId"] as const);
  const people = listedPeople(db, viewer)
    .innerJoin("follows", `follows.${shown}`, "users.id")
    .where(subject, "=", userId);
  return readPage(people, page, [desc("follows.createdAt"), asc("users.id")]);
}

export function blockedBy(db: Db, userId: number, page: Page) {
  const blocked = db.selectFrom("blocks").select("blockedId as id").where("blockerId", "=", userId);
  return readPage(blocked, page, [asc("blockedId")]);
}

export function mutedBy(db: Db, userId: number, page: Page) {
  const muted = db.selectFrom("mutes").select("mutedId as id").where("muterId", "=", userId);
  return readPage(muted, page, [asc("mutedId")]);
}

/** Points: 3 for each shared friend, 2 for each shared arena, 1 for having battled lately, 0 for being new. */
export function suggestedPeople(db: Db, viewer: Viewer | null, page: Page) {
  const me = viewer?.id ?? 0;
  const scores = sql<{ userId: number; score: number }>`(
    with recent as (
      select distinct user_id, arena
      from (select user_id, arena from ${entryFacts} entry order by entry_id desc limit ${CANDIDATES}) latest
    )
    select user_id, sum(points) as score from (
      (select theirs.friend_id as user_id, 3 * count(*) as points
        from friendships mine join friendships theirs on theirs.user_id = mine.friend_id
        where mine.user_id = ${me} group by 1 order by 2 desc limit ${CANDIDATES})
      union all select user_id, 2 from recent
        where arena in (select arena from ${entryFacts} entry where user_id = ${me})
      union all select distinct user_id, 1 from recent
      union all (select id, 0 from users where kind <> 'audience' order by id desc limit ${CANDIDATES})
    ) reasons group by user_id
  )`;
  const people = listedPeople(db, viewer)
    .innerJoin(scores.as("scores"), "scores.userId", "users.id")
    .where("users.id", "<>", me)
    .where("users.kind", "<>", "bot")
    .where(wantsToSee(viewer?.id, sql.ref("users.id")))
    .where(
      sql<boolean>`not exists (select from follows where follower_id = ${me} and followee_id = users.id)`,
    );
  return readPage(people, page, [desc("score"), desc("users.verified"), desc("users.id")]);
}
