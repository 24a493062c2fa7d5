// What each voter has been dealt so far, and whether they may go on.
import { sql } from "kysely";
import { type Db, prepared, type Slots } from "../../../platform/database/index.ts";
import type { Dealt } from "./dealer.ts";
import { type Bar, bar } from "./voters.ts";

type Row = [
  id: number,
  firstId: number,
  secondId: number,
  winnerId: number | null,
  isSkipped: boolean,
  nextId: number | null,
];
export type History = (Dealt & { id: number })[];

const readVoters = prepared(
  (_db, { id, voterIds }: Slots<{ id: number; voterIds: number[] }>) =>
    sql<{ voterId: number; bar: Bar | null; pairs: string | null }>`
      select voter.id as voter_id, ${bar} as bar, (
        select json_agg(json_build_array(id, first_id, second_id, winner_id, is_skipped, next_id) order by turn)::text
        from qualifier_pairs where voter_id = voter.id and tournament_id = tournaments.id
      ) as pairs
      from tournaments, users voter where tournaments.id = ${id} and voter.id = any(${voterIds}::int[])`,
);

export async function loadVoters(db: Db, id: number, voterIds: number[]) {
  return (await readVoters(db, { id, voterIds })).map(({ pairs, ...voter }) => {
    const rows: Row[] = JSON.parse(pairs ?? "[]");
    const history: History = rows.map(([id, firstId, secondId, winnerId, isSkipped, nextId]) => ({
      id,
      userIds: [firstId, secondId],
      winnerId,
      isSkipped,
      nextId,
    }));
    return { ...voter, history };
  });
}
