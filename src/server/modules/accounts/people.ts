import { type Expression, type Selectable, sql } from "kysely";
import { jsonObjectFrom } from "kysely/helpers/postgres";
import { DELETED_NAME, isDeleted } from "../../../contract/accounts.ts";
import type { Me, Person } from "../../../contract/api/accounts.ts";
import { word } from "../../../contract/words.ts";
import { anyOf, type Db, Lookup, prepared, type Slots } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { ifKnown } from "../../platform/languages.ts";

export const PERSON_COLUMNS = ["id", "username", "name", "image", "verified", "kind"] as const;

export function toPerson(row: Pick<Selectable<Tables["users"]>, (typeof PERSON_COLUMNS)[number]>): Person {
  return {
    id: row.id,
    username: row.username,
    displayName: isDeleted(row) ? word(DELETED_NAME) : row.name,
    avatar: row.image,
    verified: row.verified,
    isBot: row.kind === "bot",
    isSample: row.kind !== "person",
  };
}

/** For a query: what `toPerson` needs of the account whose id is in this column, or null. */
export const personRow = (db: Db, id: Expression<number | null>) =>
  jsonObjectFrom(db.selectFrom("users").select(PERSON_COLUMNS).where("users.id", "=", id));

const selectPeople = prepared((db, { ids }: Slots<{ ids: number[] }>) =>
  db.selectFrom("users").select(PERSON_COLUMNS).where("id", "=", anyOf(ids)),
);

/** The public faces of these accounts, in one query. */
export async function loadPeople(db: Db, ids: number[]): Promise<Lookup<Person>> {
  const rows = await selectPeople(db, { ids });
  return new Lookup(rows.map(toPerson));
}

/** For a query on `users`: one whom others can reach. Someone who waits for approval isn't there yet. */
export const isMember = sql<boolean>`(users.deleted_at is null and users.admission = 'admitted')`;

async function findPerson(db: Db, condition: Expression<boolean>): Promise<Person | null> {
  const row = await db.selectFrom("users").select(PERSON_COLUMNS).where(condition).executeTakeFirst();
  return row ? toPerson(row) : null;
}

export const findByUsername = (db: Db, username: string) => findPerson(db, goesBy(username));

export const findMember = (db: Db, username: string) =>
  findPerson(db, sql`${goesBy(username)} and ${isMember}`);

const bare = (username: string) => username.trim().replace(/^@/, "");

/** Matches as people type it: in any case, with or without the @. */
export function hasUsername(username: string) {
  return sql<boolean>`(lower(users.username) = lower(${bare(username)}) and users.deleted_at is null)`;
}

/** Also matches a name that someone gave up, while it is kept for them. */
export function goesBy(username: string) {
  return sql<boolean>`(${hasUsername(username)} or users.id = (
    select user_id from former_usernames former
    where former.username = lower(${bare(username)}) and expires_at > site_now()))`;
}

/** For a query: the username of the account whose id is in this column. */
export const usernameOf = (column: string) =>
  sql<string>`(select named.username from users named where named.id = ${sql.ref(column)})`;

/** For a query: whether the account with this id, or the id in this column, has been deleted. */
export const wasDeleted = (id: number | Expression<number>) =>
  sql<boolean>`exists (select from users gone where gone.id = ${id} and gone.deleted_at is not null)`;

export async function loadMe(db: Db, userId: number): Promise<Me> {
  const row = await db.selectFrom("users").selectAll().where("id", "=", userId).executeTakeFirstOrThrow();
  const { email, emailVerified, birthDate, role, admission, createdAt } = row;
  const isSuspended = row.suspendedAt !== null;
  return {
    ...toPerson(row),
    isSuspended,
    email,
    emailVerified,
    birthDate,
    timeZone: row.timeZone,
    language: ifKnown(row.language) ?? null,
    role,
    admission,
    createdAt: createdAt.toISOString(),
  };
}
