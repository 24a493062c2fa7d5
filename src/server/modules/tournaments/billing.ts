import { billedAs } from "../../../contract/accounts.ts";
import type { Person } from "../../../contract/api/accounts.ts";
import { anyOf, type Db, Lookup } from "../../platform/database/index.ts";
import { loadPeople } from "../accounts/index.ts";

/** People as this tournament names them, which for a crew is by the crew's name. */
export async function loadEntrants(db: Db, tournamentId: number, userIds: number[]): Promise<Lookup<Person>> {
  const people = await loadPeople(db, userIds);
  const crews = await db
    .selectFrom("tournamentEntrants")
    .select(["userId as id", "crewName"])
    .where("tournamentId", "=", tournamentId)
    .where("userId", "=", anyOf(userIds))
    .where("crewName", "is not", null)
    .execute();
  const names = new Lookup(crews);
  return new Lookup(userIds.map((userId) => billedAs(people.get(userId), names.find(userId)?.crewName)));
}
