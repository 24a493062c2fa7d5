import { sql } from "kysely";
import { type Side, VOTE_TYPES } from "../../contract/battles.ts";
import { type Db, now } from "../../server/platform/database/index.ts";
import type { Votes } from "../content/fixture.ts";
import { audience } from "./people.ts";

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const RECEIPT_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Sixteen random characters of a receipt. */
const randomCode = sql`translate(
  left(encode(sha256(random()::text::bytea), 'base64'), 16), ${BASE_64}, ${RECEIPT_ALPHABET.repeat(2)}
)`;

/** Casts the audience's votes in a battle's current round, spread over the part of it that has passed. */
export async function castVotes(
  tx: Db,
  battleId: number,
  [left, right]: Votes,
  crowd = audience(left + right),
): Promise<void> {
  await sql`
    with voters as materialized (
      select id, ${randomCode} as code,
        case when row_number() over () <= ${left} then 'left' else 'right' end as side
      from ${crowd} crowd
    ), seats as materialized (
      select entries.id, side, current_round, round_ends_at - make_interval(secs => round_seconds) as opened_at,
        least(round_ends_at, ${now}) as last_at
      from entries join battles on battles.id = battle_id where battle_id = ${battleId}
    ), written as (
      insert into votes (battle_id, user_id, round, entry_id, vote_type, receipt, created_at)
      select ${battleId}, voters.id, current_round, seats.id,
        (${[...VOTE_TYPES]}::text[])[1 + voters.id % ${VOTE_TYPES.length}],
        concat_ws('-', substr(code, 1, 4), substr(code, 5, 4), substr(code, 9, 4), substr(code, 13, 4)),
        opened_at + random() * (last_at - opened_at)
      from voters join seats using (side)
      returning entry_id, round
    )
    insert into tallies (entry_id, round, votes)
    select entry_id, round, count(*) from written group by entry_id, round`.execute(tx);
}

const entryOn = (battleId: number, side: Side) =>
  sql`(select id from entries where battle_id = ${battleId} and side = ${side})`;

export async function castPick(tx: Db, battleId: number, judgeId: number, side: Side): Promise<void> {
  await sql`
    update judges set entry_id = ${entryOn(battleId, side)}
    where battle_id = ${battleId} and user_id = ${judgeId}`.execute(tx);
}
