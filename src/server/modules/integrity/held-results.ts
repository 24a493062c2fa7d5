// The results that wait for a moderator because suspect votes decide them.
import type { Page } from "../../../contract/api/fields.ts";
import { asc, type Db, readPage } from "../../platform/database/index.ts";
import { titleOf } from "../../platform/titles.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { heldBattles } from "../battles/index.ts";
import { heldRankings } from "../qualifiers/index.ts";

/** A query for those that this moderator may decide. Each kind of contest gives the same columns. */
export const heldResults = (db: Db, viewer: Viewer) =>
  db.selectFrom(heldBattles(db, viewer.id).unionAll(heldRankings(db, viewer.id)).as("held"));

export async function listHeldResults(db: Db, viewer: Viewer, page: Page) {
  const rows = await readPage(heldResults(db, viewer).selectAll(), page, [asc("heldUntil"), asc("subject")]);
  return rows.map((row) => ({
    ...row,
    id: row.subject,
    title: titleOf(row),
    heldUntil: row.heldUntil.toISOString(),
  }));
}
