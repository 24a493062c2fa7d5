// Who may see whom. Every list, push and file asks here, through these conditions for queries.
import { type Expression, sql } from "kysely";
import type { Privacy } from "../../../contract/privacy.ts";

/** An id, or a column that holds one. Name a column with its table: `sql.ref("posts.userId")`. */
type Account = number | Expression<number>;

const idOf = (account: Account) => sql<number>`${account}::int`;

export const hasBlocked = (a: Account, b: Account) =>
  sql<boolean>`exists (select from blocks where blocks.blocker_id = ${idOf(a)} and blocks.blocked_id = ${idOf(b)})`;

/** A block works both ways. Asked apart, a reader's blocks can be read once for a whole list. */
export const isBlocked = (a: Account, b: Account) =>
  sql<boolean>`(${hasBlocked(a, b)} or ${hasBlocked(b, a)})`;

/**
 * What `maySee` comes to for a profile. Standing alone in a `where`, it is planned as a join, so PostgreSQL
 * sees that it can stop at the end of a page.
 */
export const isUnblocked = (a: Account, b: Account) =>
  sql<boolean>`(not ${hasBlocked(a, b)} and not ${hasBlocked(b, a)})`;

export const areFriends = (a: Account, b: Account) =>
  sql<boolean>`exists (select from friendships bond where bond.user_id = ${idOf(a)} and bond.friend_id = ${idOf(b)})`;

/** Whether `reader`, or with none a guest, may see something of `owner`'s. */
export function maySee(
  reader: Account | undefined,
  owner: Account,
  privacy: Privacy | Expression<string> = "public",
) {
  // Written into the query, since a parameter that decides a branch has a prepared query planned each time.
  const level = typeof privacy === "string" ? sql.lit(privacy) : privacy;
  if (reader === undefined) return sql<boolean>`${level} = 'public'`;
  return sql<boolean>`(
    ${idOf(reader)} = ${idOf(owner)}
    or (${level} = 'public' and not ${isBlocked(reader, owner)})
    or (${level} = 'friends' and ${areFriends(reader, owner)})
  )`;
}

/** `maySee`, less those whom the reader has muted. For what comes unasked: feeds, comments, notifications. */
export function wantsToSee(
  reader: Account | undefined,
  owner: Account,
  privacy?: Privacy | Expression<string>,
) {
  if (reader === undefined) return maySee(reader, owner, privacy);
  return sql<boolean>`(
    ${maySee(reader, owner, privacy)}
    and not exists (select from mutes where mutes.muter_id = ${idOf(reader)} and mutes.muted_id = ${idOf(owner)})
  )`;
}

/** Those whom `wantsToSee` refuses, as a list, for a query with too many people to ask of each. */
export const shunnedBy = (reader: Account) => sql<number>`(
  select blocked_id from blocks where blocker_id = ${idOf(reader)}
  union all select blocker_id from blocks where blocked_id = ${idOf(reader)}
  union all select muted_id from mutes where muter_id = ${idOf(reader)}
)`;
