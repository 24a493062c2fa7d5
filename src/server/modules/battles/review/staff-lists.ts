// The disputes and voided votes of every battle, for moderators.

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
    rows.map(withTitle).map(({ userId }) => userId),
  );
  return rows.map(withTitle).map(({ entryId, userId, battleId, title, status, reason, holdsUntil }) => ({
    id: entryId,
    battle: { id: battleId, title, status },
    entrant: people.get(userId),
    reason,
    holdsUntil: holdsUntil.toISOString(),
  }));
}

export async function listVoidings(db: Db, page: Page) {
  const votes = sql<number>`(select count(*) from votes where battle_id = battles.id and void_reason = rulings.reason)`;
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
    .select(votes.as("votes"))
    .where("action", "=", "void");
  const rows = await readPage(listed, page, [desc("rulings.id")]);
  const people = await loadPeople(
    db,
    rows.map(withTitle).map(({ moderatorId }) => moderatorId),
  );
  return rows.map(withTitle).map(({ battleId, title, status, moderatorId, createdAt, ...ruling }) => ({
    ...ruling,
    battle: { id: battleId, title, status },
    moderator: people.get(moderatorId),
    createdAt: createdAt.toISOString(),
  }));
}
