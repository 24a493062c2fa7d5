// Reads a contest's votes, with what is known of each voter, and has them analysed.
import { type Expression, type RawBuilder, sql } from "kysely";
import pLimit from "p-limit";
import { pMapIterable } from "p-map";
import { INTEGRITY_LIMITS as LIMITS } from "../../../contract/integrity.ts";
import type { Db } from "../../platform/database/index.ts";
import { runJsonProgram } from "../../platform/json-program.ts";
import { programArguments } from "../../platform/package.ts";
import { votesBefore } from "../battles/index.ts";
import type { Analysis } from "./rings/analyse.ts";

const VOTES_PER_READ = 5_000;
/** This many are analysed in a moment. More would hold up other requests. */
const VOTES_AT_ONCE = 500;
const PROGRAM = programArguments("server/modules/integrity/rings/analyse-program");
const PROGRAM_LIMITS = { timeout: 600_000, maxBuffer: 100_000_000 };
/** Each program may take half a gigabyte, and keeps a connection busy. */
const inTurn = pLimit(2);

/** The votes of a battle, or the picks of a qualifier. */
export interface Poll {
  subject: `${"battle" | "qualifier"}:${number}`;
  /** How many there are, void or not. */
  votes: number;
  /** How many rows `page` can give, where one stands for several votes. */
  rows?: number;
  /** For what its voters did before. */
  began: Date;
  /**
   * A query for the next that count, in order of `id`. Its columns are `id`, `user_id`, `round`, `side`, `created_at`
   * and the four traces.
   */
  page(afterId: number, limit: number): RawBuilder<unknown>;
}

const rowsOf = ({ rows, votes }: Poll) => rows ?? votes;

const milliseconds = (time: Expression<unknown>) => sql`(date_part('epoch', ${time}) * 1000)::bigint`;

const pastOf = ({ began }: Poll) => sql`(
  select coalesce(json_agg(json_build_array(
    entry_id, ${milliseconds(sql`created_at`)}, open_seconds * 1000
  )), '[]')
  from (${votesBefore(sql`users.id`, began, LIMITS.pastVotes)}) past
), exists (select from follows where follower_id = users.id) or exists (select from post_likes where user_id = users.id)
  or exists (select from comments where user_id = users.id) or exists (select from posts where user_id = users.id)`;

/** As text, which `pg` hands over as it arrives. */
async function readPage(db: Db, poll: Poll, afterId: number, lastId: number): Promise<string> {
  const past = rowsOf(poll) <= LIMITS.votesWithPast ? pastOf(poll) : sql`null, null`;
  const { rows } = await sql<{ votes: string | null }>`
      select array_to_json(array_agg(json_build_array(
        vote.id, user_id, round, side, ${milliseconds(sql`vote.created_at`)},
        json_build_array(network_hash, block_hash, device_hash, agent_hash), account
      )) filter (where network_hash is not null or kind is null or kind = 'person'))::text as votes
      from (${poll.page(afterId, VOTES_PER_READ)}) vote
      left join lateral (
        select kind, json_build_array(
          ${milliseconds(sql`users.created_at`)}, case when deleted_at is null then email end,
          left(key_hash, 12), ip_address, hashtext(user_agent)::text, ${past}
        ) as account
        from users left join lateral (
          select * from known_devices where user_id = users.id order by signed_in_at limit 1
        ) device on true
        where users.id = vote.user_id limit 1
      ) voter on true
      where vote.id <= ${lastId}`.execute(db);
  return `${rows[0]?.votes ?? "[]"}\n`;
}

async function* findPages(db: Db, poll: Poll): AsyncGenerator<[afterId: number, lastId: number]> {
  for (let [afterId, read] = [0, 0]; read < LIMITS.votes; read += VOTES_PER_READ) {
    const { rows } = await sql<{ lastId: number | null }>`
      select max(id) as last_id from (${poll.page(afterId, VOTES_PER_READ)}) vote`.execute(db);
    const lastId = rows[0]?.lastId;
    if (!lastId) return;
    yield [afterId, lastId];
    afterId = lastId;
  }
}

/** Pages are small, so no connection is held for long. Two at once halve the wait. */
const readPages = (db: Db, poll: Poll) =>
  pMapIterable(findPages(db, poll), (ids) => readPage(db, poll, ...ids), { concurrency: 2, backpressure: 3 });

const analyseApart = (db: Db, poll: Poll, capacity: number, signal?: AbortSignal) =>
  runJsonProgram<Analysis>([...PROGRAM, String(capacity)], readPages(db, poll), {
    ...PROGRAM_LIMITS,
    signal,
  });

export async function analysePoll(db: Db, poll: Poll, signal?: AbortSignal): Promise<Analysis> {
  const capacity = Math.min(rowsOf(poll), LIMITS.votes);
  if (capacity > VOTES_AT_ONCE) return inTurn(() => analyseApart(db, poll, capacity, signal));
  // Loaded when first needed, for its long list of mail domains.
  return (await import("./rings/analyse.ts")).analyse(readPages(db, poll), capacity);
}
