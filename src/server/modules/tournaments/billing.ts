import { billedAs } from "../../../contract/accounts.ts";
import type { Person } from "../../../contract/api/accounts.ts";
import { groupBy } from "../../../contract/group-by.ts";
import { anyOf, type Db, Lookup } from "../../platform/database/index.ts";
import { loadPeople } from "../accounts/index.ts";

/** People as this tournament names them, which for a crew is by the crew's name. */
export async function loadEntrants(db: Db, tournamentId: number, userIds: number[]): Promise<Lookup<Person>> {
  const people = await loadPeople(db, userIds);
  const names = (await loadCrewNames(db, [tournamentId]))(tournamentId);
  return new Lookup(userIds.map((userId) => billedAs(people.get(userId), names.get(userId))));
}

/** For each of these tournaments, its crews' names by who entered them. */
export async function loadCrewNames(db: Db, tournamentIds: number[]) {
  const crews = await db
    .selectFrom("tournamentEntrants")
    .select(["tournamentId", "userId", "crewName"])
    .where("tournamentId", "=", anyOf(tournamentIds))
    .where("crewName", "is not", null)
    .$narrowType<{ crewName: string }>()
    .execute();
  const byTournament = groupBy(crews, ({ tournamentId }) => tournamentId);
  return (id: number) => new Map(byTournament.get(id)?.map(({ userId, crewName }) => [userId, crewName]));
}
