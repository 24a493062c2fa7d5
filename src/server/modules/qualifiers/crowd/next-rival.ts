// Draws a voter's next rival while they still watch their pair, so that its clip can load meanwhile.
import { sql } from "kysely";
import type { PairEntry } from "../../../../contract/api/qualifiers-pairs.ts";
import type { Db } from "../../../platform/database/index.ts";
import { loadVoters } from "./histories.ts";
import { isOpen } from "./is-open.ts";
import { dealableEntries, type Roster } from "./roster.ts";

interface Asked {
  id: number;
  voterId: number;
  pairId: number;
}

/** The first draw stands, or a fan could ask until their favourite came. */
async function keepFirst(db: Db, { id, voterId, pairId }: Asked, drawnId: number) {
  const row = await db
    .updateTable("qualifierPairs")
    .set({ nextId: sql`coalesce(next_id, ${drawnId})` })
    .where((eb) => eb.and({ voterId, tournamentId: id, id: pairId, isSkipped: false }))
    .where("winnerId", "is", null)
    .returning("nextId")
    .executeTakeFirst();
  return row?.nextId;
}

export async function drawNextRival(
  db: Db,
  roster: () => Promise<Roster>,
  asked: Asked,
): Promise<PairEntry | null> {
  const { id, voterId, pairId } = asked;
  if (!(await isOpen(db, id))) return null;
  const [voter] = await loadVoters(db, id, [voterId]);
  const pair = voter?.history.at(-1);
  if (!voter || voter.bar || pair?.id !== pairId || pair.winnerId || pair.isSkipped) return null;

  const { dealer, entries } = await roster();
  const drawnId = pair.nextId ?? dealer.drawAhead(voterId, voter.history);
  const userId = drawnId && (await keepFirst(db, asked, drawnId));
  if (!userId) return null;
  const isThere = await dealableEntries(db, id)
    .where("tournamentEntrants.userId", "=", userId)
    .executeTakeFirst();
  return (isThere && entries.get(userId)) || null;
}
