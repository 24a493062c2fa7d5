import { LIST_FORMAT, type ListHead, type SignedHead } from "../../../contract/ballots/shapes.ts";
import type { Db } from "../../platform/database/index.ts";
import { titleOf } from "../../platform/titles.ts";
import { loadPeople } from "../accounts/index.ts";
import { loadBattleFacts } from "../battles/index.ts";
import type { StoredList } from "./tables.ts";

/** That revision, or else the latest. */
export function findList(db: Db, battleId: number, revision?: number): Promise<StoredList | undefined> {
  let query = db.selectFrom("ballotLists").selectAll().where("battleId", "=", battleId);
  if (revision) query = query.where("revision", "=", revision);
  return query.orderBy("revision", "desc").limit(1).executeTakeFirst();
}

/** The head as it is served: what was signed, with the title and usernames of today. */
export async function labelHead(db: Db, list: StoredList): Promise<ListHead> {
  const head: SignedHead = JSON.parse(list.head);
  if (head.format !== LIST_FORMAT) return head;
  const { entrants, judges, battleId } = head;
  const title = titleOf(await loadBattleFacts(db, battleId));
  const people = await loadPeople(
    db,
    [...entrants, ...judges].map(({ userId }) => userId),
  );
  const label = <Someone extends { userId: number }>(someone: Someone) => ({
    ...someone,
    username: people.get(someone.userId).username,
  });
  return { ...head, title, entrants: entrants.map(label), judges: judges.map(label) };
}

/** A list as JSON, one ballot to a line. A slow reader holds a page of it, and no connection. */
export async function* listText(db: Db, head: ListHead): AsyncGenerator<string> {
  const { battleId, revision } = head;
  yield `${JSON.stringify(head).slice(0, -1)},"ballots":[\n`;
  for (let page = 0; ; page++) {
    const row = await db
      .selectFrom("ballotPages")
      .select("ballots")
      .where((eb) => eb.and({ battleId, revision, page }))
      .executeTakeFirst();
    if (!row) break;
    yield page === 0 ? row.ballots : `,\n${row.ballots}`;
  }
  yield "\n]}\n";
}
