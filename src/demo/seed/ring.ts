// A stuffed vote, for moderators to find. The usual audience leaves no traces, so the search passes over it. This crowd does.
import { sql } from "kysely";
import { type Db, now } from "../../server/platform/database/index.ts";
import type { Votes } from "../content/fixture.ts";
import { BIRTH_DATE } from "./people.ts";
import { castVotes } from "./votes.ts";

/** From 0 to 1, and the same in every demo. */
const scatter = (salt: string) => sql`(abs(hashtext(${salt} || n) % 10000) / 10000.0)`;

/** The last `size` of the right side's votes come from one hand. */
export async function castStuffedVotes(tx: Db, battleId: number, [left, right]: Votes, size: number) {
  const crowd = sql`(
    select n, 'sample.voter.' || n as username, n - ${left + right - size} as turn
    from generate_series(1, ${left + right}::integer) n
  ) crowd`;
  await sql`
    insert into users (username, name, email, birth_date, kind, created_at)
    select username, 'Sample voter ' || n,
      case when turn > 0 then 'topfan' || 100 + turn else translate(left(md5(username), 12), '0123456789', 'ghiklmnopr') end
        || '@example.com',
      ${BIRTH_DATE}, 'audience',
      ${now} - case when turn > 0 then interval '3 days' - (turn * 45 + 6 * ${scatter("typing")}) * interval '1 second'
        else (2 + 300 * ${scatter("joining")}) * interval '1 day' end
    from ${crowd} on conflict do nothing`.execute(tx);
  await castVotes(
    tx,
    battleId,
    [left, right],
    sql`(select id from users join ${crowd} using (username) order by n)`,
  );
  // Fans come early and tail off. The ring comes late, once it is plain who is losing.
  await sql`
    update votes set
      network_hash = 'network ' || case when turn > 0 then 0 else n end,
      block_hash = 'block ' || case when turn > 0 then 0 else n end,
      device_hash = 'device ' || case when turn > 0 then -(n % 3) else n end,
      agent_hash = 'browser ' || case when turn > 0 then 0 else 1 + floor(40 * ${scatter("phone")} ^ 2) end,
      created_at = round_ends_at - interval '1 second' * case
        when turn > 0 then round_seconds * 0.2 - turn * 7 - ${scatter("tapping")}
        else round_seconds * (1 - ${scatter("coming")} ^ 1.4) end
    from battles, users join ${crowd} using (username)
    where battles.id = ${battleId} and battle_id = battles.id and user_id = users.id`.execute(tx);
}
