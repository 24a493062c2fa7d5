// Keeps the rings that were found in each contest, so that they are searched for once and voided as they were seen.
import "./tables.ts";
import { sql } from "kysely";
import type { Timeline } from "../../../contract/integrity.ts";
import { msg } from "../../../contract/words.ts";
import { acquireLock, type Db, secondsFromNow, transact } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { analysePoll, type Poll } from "./reading.ts";
import type { Analysis, Findings } from "./rings/analyse.ts";

/** How long a moderator may look at a report and still void from it, while votes keep coming. */
const SUPERSEDED_SECONDS = 3_600;

export interface StoredRing extends Findings {
  key: string;
  isVoided: boolean;
  votes: number;
  /** A few, to name their voters by. */
  firstVoteIds: number[];
}

const ringsOf = (db: Db, subject: string) => db.selectFrom("rings").where("subject", "=", subject);

async function store(db: Db, { subject, votes }: Poll, { timeline, rings }: Analysis): Promise<void> {
  await transact(db, async (tx) => {
    await acquireLock(tx, subject, 0);
    const search = { votes, timeline: JSON.stringify(timeline) };
    const isNewest = await tx
      .insertInto("ringSearches")
      .values({ subject, ...search })
      .onConflict((known) =>
        known.column("subject").doUpdateSet(search).where("ringSearches.votes", "<=", votes),
      )
      .returning("subject")
      .executeTakeFirst();
    if (!isNewest) return;
    await sql`
      with old as (
        delete from rings where subject = ${subject} and state = 'superseded'
          and found_at < ${secondsFromNow(-SUPERSEDED_SECONDS)}
      )
      update rings set state = 'superseded', found_at = site_now() where subject = ${subject} and state = 'listed'`.execute(
      tx,
    );
    await sql`
      insert into rings (subject, key, vote_ids, findings)
      select ${subject}, key, "voteIds", findings
      from json_to_recordset(${JSON.stringify(rings)}::json) as found (key text, "voteIds" bigint[], findings jsonb)
      on conflict (subject, key) do update set findings = excluded.findings, state = 'listed', found_at = site_now()
        where rings.state <> 'voided'`.execute(tx);
  });
}

/** Largest first, with those that were voided. */
export async function loadRings(db: Db, subject: string, votersShown = 0): Promise<StoredRing[]> {
  const rows = await ringsOf(db, subject)
    .select(["key", "state", "findings"])
    .select(sql<number>`cardinality(vote_ids)`.as("votes"))
    .select(sql<number[]>`to_json(vote_ids[:${votersShown}])`.as("firstVoteIds"))
    .where("state", "<>", "superseded")
    .orderBy("votes", "desc")
    .orderBy("key")
    .execute();
  return rows.map(({ findings, state, ...ring }) => ({ ...findings, ...ring, isVoided: state === "voided" }));
}

/** Returns the function that brings a contest's rings up to date, and gives its crowd's timeline. */
export function createSearcher({ db }: Platform) {
  const running = new Map<string, Promise<unknown>>();
  const newest = new Map<string, Poll>();

  async function search(poll: Poll, signal?: AbortSignal): Promise<Timeline> {
    const last = await db
      .selectFrom("ringSearches")
      .selectAll()
      .where("subject", "=", poll.subject)
      .executeTakeFirst();
    if (last && last.votes >= poll.votes) return last.timeline;
    const analysis = await analysePoll(db, poll, signal);
    await store(db, poll, analysis);
    return analysis.timeline;
  }

  // One at a time for each contest, and each of the newest count, so all who ask during one search share the next.
  return function searchInTurn(poll: Poll, signal?: AbortSignal): Promise<Timeline> {
    const { subject } = poll;
    if (poll.votes >= (newest.get(subject)?.votes ?? 0)) newest.set(subject, poll);
    const result = Promise.resolve(running.get(subject)).then(() =>
      search(newest.get(subject) ?? poll, signal),
    );
    const turn: Promise<unknown> = result
      .catch(() => {})
      .then(() => running.get(subject) === turn && running.delete(subject) && newest.delete(subject));
    running.set(subject, turn);
    return result;
  };
}
export type Searcher = ReturnType<typeof createSearcher>;

/** Marks a ring as voided, or as listed again, and returns its votes. */
export async function setVoided(tx: Db, subject: string, key: string, isVoided: boolean): Promise<number[]> {
  const { voteIds } = await tx
    .updateTable("rings")
    .set({ state: isVoided ? "voided" : "listed" })
    .where((eb) => eb.and({ subject, key }))
    .where("state", isVoided ? "<>" : "=", "voided")
    .returning(sql<number[]>`to_json(vote_ids)`.as("voteIds"))
    .executeTakeFirstOrThrow(() => conflict("no_such_group", msg("That group is no longer in the report.")));
  // Rings of different searches may overlap, so the next search starts from the votes that count.
  await sql`
    update ring_searches set votes = 0 where subject = ${subject}
      and (select count(distinct found_at) from rings where subject = ${subject}) > 1`.execute(tx);
  return voteIds;
}

export async function findSearchedBattles(db: Db): Promise<number[]> {
  const searches = await db
    .selectFrom("ringSearches")
    .select(sql<number>`split_part(subject, ':', 2)::int`.as("id"))
    .where("subject", "like", "battle:%")
    .execute();
  return searches.map(({ id }) => id);
}

export async function forgetRings(db: Db, subject: string): Promise<void> {
  await db.deleteFrom("ringSearches").where("subject", "=", subject).execute();
}
