import { type Expression, sql } from "kysely";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { maySee, wantsToSee } from "../social/index.ts";

/** In a prepared query the id is a slot, and a guest is 0: nobody's friend, and blocked by nobody. */
export type Reader = { id: number | Expression<number> } | null;

const author = sql.ref<number>("posts.userId");
const privacy = sql.ref<string>("posts.privacy");

/** For a query on `posts`: those that the reader may open. Their own count before they are published. */
export function mayOpen(reader: Reader) {
  return sql<boolean>`(
    not posts.removed
    and ${maySee(reader?.id, author, privacy)}
    and (posts.published_at is not null or ${author} = ${reader?.id ?? 0})
  )`;
}

/** For a query on `posts`: those that belong in someone's feed. */
export const isPublished = sql<boolean>`(posts.published_at is not null and not posts.removed)`;

/** For a query on `posts`: those that belong in the reader's feeds and searches. */
export function belongsInFeed(reader: Reader) {
  return sql<boolean>`(${isPublished} and ${wantsToSee(reader?.id, author, privacy)})`;
}

export function selectPost(db: Db, id: number, reader: Reader) {
  return db.selectFrom("posts").selectAll().where("id", "=", id).where(mayOpen(reader));
}

/** A post that the reader may open, locked until `tx` ends. */
export function lockPost(tx: Db, id: number, reader: Reader) {
  return selectPost(tx, id, reader)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(msg("That post doesn't exist.")));
}

/** The name under which a post holds its file. */
export const postUse = (id: number) => `post:${id}`;
