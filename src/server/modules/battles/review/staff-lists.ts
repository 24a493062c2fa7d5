// The disputes, held results and voided votes of every battle, for moderators.

import { sql } from "kysely";
import type { Page } from "../../../../contract/api/fields.ts";
import { asc, type Db, desc, readPage } from "../../../platform/database/index.ts";
import { withTitle } from "../../../platform/titles.ts";
import { contestNow } from "../../../platform/uptime.ts";
import { loadPeople } from "../../accounts/index.ts";
import { hasReferee } from "./referees.ts";

/** Only those that this moderator may decide. */
export async function listOpenDisputes(db: Db, moderatorId: number, page: Page) {
  const listed = db
    .selectFrom("disputes")
    .innerJoin("entries", "entries.id", "entryId")
    .innerJoin("battles", "battles.id", "battleId")
    .select(["entryId", "userId", "battleId", "title", "titlePhrase", "status", "reason", "holdsUntil"])
    .where("holdsUntil", ">", contestNow)
    .where(hasReferee(moderatorId))
    .$narrowType<{ holdsUntil: Date }>();
  const rows = await readPage(listed, page, [asc("holdsUntil"), asc("entryId")]);
  const people = await loadPeople(
    db,
    rows.map(({ userId }) => userId),
  );
  return rows.map(withTitle).map(({ entryId, userId, battleId, title, status, reason, holdsUntil }) => ({
    id: entryId,
    battle: { id: battleId, title, status },
    entrant: people.get(userId),
    reason,
    holdsUntil: holdsUntil.toISOString(),
  }));
}

/** A query for the held results that this moderator may decide. */
export const heldBattles = (db: Db, moderatorId: number) =>
  db
    .selectFrom("battles")
    .select([
      sql<string>`'battle:' || id`.as("subject"),
      "title",
      "titlePhrase",
      sql<string>`'/battle/' || id`.as("path"),
      "heldUntil",
    ])
    .where("heldUntil", ">", contestNow)
    .where("status", "=", "review")
    .where("outcome", "<>", "forfeit")
    .where(hasReferee(moderatorId))
    .$narrowType<{ heldUntil: Date }>();

export async function listVoidings(db: Db, page: Page) {
  const isUndone = sql<boolean>`exists (
    select from rulings undoing where undoing.battle_id = rulings.battle_id and undoing.id > rulings.id
      and undoing.action = 'restore' and undoing.group_key = rulings.group_key
  )`;
  const listed = db
    .selectFrom("rulings")
    .innerJoin("battles", "battles.id", "battleId")
    .select([
      "rulings.id",
      "rulings.createdAt",
      "moderatorId",
      "battleId",
      "title",
      "titlePhrase",
      "status",
      "reason",
    ])
    .select(["voteCount as votes", isUndone.as("isUndone")])
    .where("action", "=", "void");
  const rows = await readPage(listed, page, [desc("rulings.id")]);
  const people = await loadPeople(
    db,
    rows.map(({ moderatorId }) => moderatorId),
  );
  return rows.map(withTitle).map(({ battleId, title, status, moderatorId, createdAt, ...ruling }) => ({
    ...ruling,
    battle: { id: battleId, title, status },
    moderator: people.get(moderatorId),
    createdAt: createdAt.toISOString(),
  }));
}
