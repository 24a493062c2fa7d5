// Who is watching, across processes. Each writes its own counts, which lapse if it dies.
import { randomUUID } from "node:crypto";
import { type Expression, sql } from "kysely";
import type { Topic } from "../../../contract/push.ts";
import { type Db, now, secondsFromNow } from "../database/index.ts";

const LIFETIME_SECONDS = 30;
const RENEW_MS = 10_000;

/** How many sockets have joined the topic `kind:id`, for use in a query. */
export function watchersOf(kind: string, id: Expression<number>) {
  return sql<number>`(
    select coalesce(sum(watchers), 0) from presence
    where topic = ${`${kind}:`} || ${id} and expires_at > ${now}
  )`;
}

/** The same for all the ids that a subquery gives, which is quick while few of them are watched. */
export function watchersOfAll(kind: string, ids: Expression<unknown>) {
  return sql<number>`(
    select coalesce(sum(watchers), 0) from presence
    where topic in (select ${`${kind}:`} || id from ${ids} watched) and expires_at > ${now}
  )`;
}

export class PresenceWriter {
  readonly #db: Db;
  readonly #processId = randomUUID();
  #renewedAt = 0;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Returns the topics that have lost watchers because another process died. */
  async write(counts: Map<Topic, number>): Promise<Topic[]> {
    if (counts.size > 0) {
      await sql`
        insert into presence (topic, process_id, watchers, expires_at)
        select topic, ${this.#processId}, watchers, ${secondsFromNow(LIFETIME_SECONDS)}
        from unnest(${[...counts.keys()]}::text[], ${[...counts.values()]}::int[]) counts (topic, watchers)
        on conflict (topic, process_id) do update set watchers = excluded.watchers, expires_at = excluded.expires_at
      `.execute(this.#db);
    }
    return Date.now() - this.#renewedAt > RENEW_MS ? this.#renew() : [];
  }

  async #renew(): Promise<Topic[]> {
    await this.#db
      .updateTable("presence")
      .set({ expiresAt: secondsFromNow(LIFETIME_SECONDS) })
      .where("processId", "=", this.#processId)
      .where("watchers", ">", 0)
      .execute();
    const lapsed = await this.#db
      .deleteFrom("presence")
      .where("expiresAt", "<", now)
      .returningAll()
      .execute();
    this.#renewedAt = Date.now();
    return lapsed.filter(({ watchers }) => watchers > 0).map(({ topic }) => topic as Topic);
  }

  async clear(): Promise<void> {
    await this.#db.deleteFrom("presence").where("processId", "=", this.#processId).execute();
  }
}
