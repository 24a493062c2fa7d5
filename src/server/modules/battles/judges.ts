// The panel of a battle that is decided by named judges.
import type { Selectable } from "kysely";
import { isDeleted } from "../../../contract/accounts.ts";
import type { Judgement } from "../../../contract/api/battle-shapes.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, isTrue } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { badInput } from "../../platform/errors.ts";
import { findMember, loadPeople } from "../accounts/index.ts";
import { isBlocked } from "../social/index.ts";
import type { BattleRow } from "./tables.ts";

export type Judge = Selectable<Tables["judges"]>;

export const judgementOf = ({ entryId, scores, verdict, verdictRemoved }: Judge): Judgement => ({
  entryId,
  scores,
  verdict: verdictRemoved ? "" : verdict,
});

/** In the order that they were listed, with their picks, which only views.ts may show. Most battles have none, and cost no query. */
export async function loadJudges(db: Db, battles: Pick<BattleRow, "id" | "hasJudges">[]): Promise<Judge[]> {
  const ids = battles.filter(({ hasJudges }) => hasJudges).map(({ id }) => id);
  if (ids.length === 0) return [];
  return db
    .selectFrom("judges")
    .selectAll()
    .where("battleId", "=", anyOf(ids))
    .orderBy("position")
    .orderBy("id")
    .execute();
}

/** The ids behind a host's list of judges. With `hostId`, a block between the host and a judge refuses that judge. */
export async function findJudges(
  db: Db,
  usernames: string[],
  hostId: number | null,
  field = "judges",
): Promise<number[]> {
  const ids: number[] = [];
  for (const username of usernames) {
    const person = await findMember(db, username);
    if (!person || (hostId && (await isTrue(db, isBlocked(hostId, person.id))))) {
      throw badInput(
        "unknown_user",
        msg("There is nobody to judge with the username {username}.", { username }),
      ).about(field);
    }
    if (ids.includes(person.id))
      throw badInput("named_twice", msg("{username} is named twice.", { username })).about(field);
    ids.push(person.id);
  }
  return ids;
}

export async function seatJudges(tx: Db, battleId: number, userIds: number[]): Promise<void> {
  await tx.deleteFrom("judges").where("battleId", "=", battleId).execute();
  for (const userId of userIds) await tx.insertInto("judges").values({ battleId, userId }).execute();
  await tx
    .updateTable("battles")
    .set({ hasJudges: userIds.length > 0 })
    .where("id", "=", battleId)
    .execute();
}

/** Less those who have deleted their accounts, and so can't be named again. */
export async function usernamesOf(db: Db, judges: Judge[]): Promise<string[]> {
  const ids = judges.map(({ userId }) => userId);
  const people = await loadPeople(db, ids);
  return ids
    .map((id) => people.get(id))
    .filter((judge) => !isDeleted(judge))
    .map(({ username }) => username);
}

/** A judge could never accept an invitation. `field` is the input that held the name. */
export async function assertNotJudging(
  db: Db,
  battleId: number,
  userId: number,
  field: string,
): Promise<void> {
  const judge = await db
    .selectFrom("judges")
    .select("userId")
    .where((eb) => eb.and({ battleId, userId }))
    .executeTakeFirst();
  if (judge) throw badInput("is_judge", msg("A judge can't be invited to compete.")).about(field);
}
