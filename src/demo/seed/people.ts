import { sql } from "kysely";
import { findByUsername } from "../../server/modules/accounts/index.ts";
import { type Db, secondsFromNow } from "../../server/platform/database/index.ts";
import { CAST, type CastName } from "../content/cast.ts";

/** Enough for the largest sample vote. */
const AUDIENCE_SIZE = 10_000;
export const BIRTH_DATE = "1996-05-14";
const joinedAt = secondsFromNow(-200 * 24 * 60 * 60);

export async function seedCast(db: Db): Promise<void> {
  const rows = Object.values(CAST).map(({ username, name, role, kind, verified }) => ({
    username,
    name,
    role,
    verified,
    kind: kind ?? ("sample" as const),
    email: `${username}@example.com`,
    emailVerified: true,
    image: `/api/demo/avatars/${username}`,
    birthDate: BIRTH_DATE,
    createdAt: joinedAt,
  }));
  await db
    .insertInto("users")
    .values(rows)
    .onConflict((existing) => existing.doNothing())
    .execute();
}

/** Someone who signed up while the site was by approval, and still waits. */
export async function seedApplicant(db: Db, person: { username: string; name: string }): Promise<void> {
  const email = `${person.username}@example.com`;
  await db
    .insertInto("users")
    .values({ ...person, email, birthDate: BIRTH_DATE, kind: "sample", admission: "waiting" })
    .onConflict((existing) => existing.doNothing())
    .execute();
}

/** The crowd behind the sample votes and likes. Its kind keeps it out of people lists and search. */
export async function seedAudience(db: Db): Promise<void> {
  await sql`
    insert into users (username, name, email, birth_date, kind, created_at)
    select 'sample.fan.' || n, 'Sample fan ' || n, 'sample.fan.' || n || '@example.com',
      ${BIRTH_DATE}, 'audience', ${joinedAt}
    from generate_series(1, ${AUDIENCE_SIZE}::integer) n
    where not exists (select from users where kind = 'audience')`.execute(db);
}

/** The ids of so many of the audience, for use in a query. */
export const audience = (count: number) =>
  sql`(select id from users where kind = 'audience' order by id limit ${count})`;

export async function castId(db: Db, name: CastName): Promise<number> {
  const person = await findByUsername(db, CAST[name].username);
  if (!person) throw new Error(`The sample account ${CAST[name].username} is missing.`);
  return person.id;
}
