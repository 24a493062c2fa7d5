import { sql } from "kysely";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { byPlace } from "../../../platform/batches.ts";
import { type Db, prepared, type Slots } from "../../../platform/database/index.ts";

type MyVote = NonNullable<Battle["myVote"]>;
type VoteRow = Omit<MyVote, "castAt"> & { place: number; castAt: Date };

export interface Voter {
  battleId: number;
  userId: number;
}

const selectLatestVotes = prepared(
  (_db, { battleIds, userIds }: Slots<{ battleIds: number[]; userIds: number[] }>) => sql<VoteRow>`
    select distinct on (place) place::int, entry_id, round, receipt, created_at as cast_at
    from unnest(${battleIds}::int[], ${userIds}::int[]) with ordinality as voter (battle_id, user_id, place)
    join votes using (battle_id, user_id)
    order by place, round desc`,
);

/** Each voter's vote in the last round that they voted in, or null. */
export async function loadLatestVotes(db: Db, voters: Voter[]): Promise<(MyVote | null)[]> {
  if (voters.length === 0) return [];
  const rows = await selectLatestVotes(db, {
    battleIds: voters.map(({ battleId }) => battleId),
    userIds: voters.map(({ userId }) => userId),
  });
  return byPlace(voters, rows, ({ place, castAt, ...vote }) => ({ ...vote, castAt: castAt.toISOString() }));
}
