import { sql } from "kysely";
import { deletedUsername } from "../../../contract/accounts.ts";
import type { ListHead } from "../../../contract/ballots/shapes.ts";
import { hashOf, type Signer } from "../../../contract/ballots/signing.ts";
import type { Db } from "../../platform/database/index.ts";
import type { PersonalData } from "../../platform/personal-data.ts";

/** Where one person stands in a battle's list. */
interface Place {
  battleId: number;
  entryId: number | null;
  /** Judges are listed in the order of their ids. */
  judgeIndex: number | null;
}

async function findPlaces(tx: Db, userId: number): Promise<Place[]> {
  const { rows } = await sql<Place>`
    select battle_id, id as entry_id, null as judge_index from entries where user_id = ${userId}
    union all
    select battle_id, null, (select count(*) from judges where battle_id = own.battle_id and user_id < ${userId})
    from judges own where user_id = ${userId}`.execute(tx);
  return rows;
}

function rename({ entrants, judges }: ListHead, { entryId, judgeIndex }: Place, username: string) {
  return {
    entrants: entrants.map((entrant) => (entrant.entryId === entryId ? { ...entrant, username } : entrant)),
    judges: judges.map((judge, index) => (index === judgeIndex ? { ...judge, username } : judge)),
  };
}

/** Signs each revision again under the new name, and mends the chain. The ballots and their hash stay. */
async function reissue(tx: Db, signer: Signer, place: Place, username: string): Promise<void> {
  const { battleId } = place;
  const lists = await tx
    .selectFrom("ballotLists")
    .select(["revision", "head"])
    .where("battleId", "=", battleId)
    .orderBy("revision")
    .execute();

  let previousHash: string | null = null;
  for (const { revision, head: stored } of lists) {
    const old: ListHead = JSON.parse(stored);
    const { signature: _signature, ...content } = old;
    const head: ListHead = signer.sign({ ...content, ...rename(old, place, username), previousHash });
    previousHash = hashOf(head);
    await tx
      .updateTable("ballotLists")
      .set({ head: JSON.stringify(head) })
      .where((eb) => eb.and({ battleId, revision }))
      .execute();
  }
}

/** A list names no voter, but it does name the entrants and the judges. */
export const personalData = (signer: Signer): PersonalData => ({
  async erase(tx, userId) {
    for (const place of await findPlaces(tx, userId))
      await reissue(tx, signer, place, deletedUsername(userId));
  },
});
