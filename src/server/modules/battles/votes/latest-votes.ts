import { sql } from "kysely";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { byPlace } from "../../../platform/batches.ts";
import { type Db, prepared, type Slots } from "../../../platform/database/index.ts";
import type { Voter } from "./voter.ts";

type MyVote = NonNullable<Battle["myVote"]>;
type VoteRow = Omit<MyVote, "castAt"> & { place: number; castAt: Date };

export type VoterIn = Voter & { battleId: number };

type Columns = Record<"battleIds" | "userIds", (number | null)[]> & { browserIds: (string | null)[] };

const selectLatestVotes = prepared(
  (_db, { battleIds, userIds, browserIds }: Slots<Columns>) => sql<VoteRow>`
    select place::int, entry_id, round, receipt, created_at as cast_at
    from unnest(${battleIds}::int[], ${userIds}::int[], ${browserIds}::uuid[])
      with ordinality as voter (battle_id, user_id, browser_id, place),
    lateral (
      select * from votes where battle_id = voter.battle_id and user_id = voter.user_id
      union all
      select * from votes where battle_id = voter.battle_id and browser_id = voter.browser_id and user_id is null
      order by round desc limit 1
    ) latest`,
);

/** Each voter's vote in the last round that they voted in, or null. */
export async function loadLatestVotes(db: Db, voters: VoterIn[]): Promise<(MyVote | null)[]> {
  if (voters.length === 0) return [];
  const rows = await selectLatestVotes(db, {
    battleIds: voters.map(({ battleId }) => battleId),
    userIds: voters.map(({ userId }) => userId),
    browserIds: voters.map(({ browserId }) => browserId),
  });
  return byPlace(voters, rows, ({ place, castAt, ...vote }) => ({ ...vote, castAt: castAt.toISOString() }));
}
