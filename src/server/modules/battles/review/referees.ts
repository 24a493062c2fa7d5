// Who has a part in a battle, and who may therefore rule on it.

import { type Expression, sql } from "kysely";
import { hasRole } from "../../../../contract/accounts.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { allManagers } from "../managers.ts";

/** For a query on `battles`. A judge has a part only once they pick, or a host could name every moderator. */
const involves = (userId: Expression<unknown>) => sql<boolean>`(
  battles.host_id is not distinct from ${userId} or ${userId} = any(battles.insider_ids)
  or exists (select from entries own where own.battle_id = battles.id and own.user_id = ${userId})
  or exists (select from judges own where own.battle_id = battles.id and own.user_id = ${userId} and own.entry_id is not null)
  ${sql.join(
    allManagers().map((manager) => sql`or ${manager.involves(userId)}`),
    sql` `,
  )}
)`;

/** The staff who are not involved or, where there are none, the admins. */
export const refereesWhere = (hasPart: (userId: Expression<unknown>) => Expression<boolean>) => sql<
  number[]
>`(
  select coalesce(
    array_agg(staff.id) filter (where not ${hasPart(sql.ref("staff.id"))}),
    array_agg(staff.id) filter (where staff.role = 'admin'),
    '{}'
  )
  from users staff where staff.role <> 'user' and staff.suspended_at is null
)`;

/** For a query on `battles`. */
export const referees = () => refereesWhere(involves);

/** For a query on `battles`. */
export const hasReferee = (userId: number) => sql<boolean>`${userId} = any(${referees()}::integer[])`;

async function isSo(db: Db, battleId: number, condition: Expression<boolean>): Promise<boolean> {
  const battle = db.selectFrom("battles").select("id").where("id", "=", battleId).where(condition);
  return Boolean(await battle.executeTakeFirst());
}

export const isInvolved = (db: Db, battleId: number, userId: number) =>
  isSo(db, battleId, involves(sql.val(userId)));

export async function findInvolvedStaff(db: Db, battleId: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select staff.id from users staff, battles
    where battles.id = ${battleId} and staff.role <> 'user' and ${involves(sql.ref("staff.id"))}`.execute(db);
  return rows.map(({ id }) => id);
}

export async function mayRule(db: Db, battleId: number, viewer: Viewer | null): Promise<boolean> {
  if (!viewer || !hasRole(viewer.role, "moderator")) return false;
  return isSo(db, battleId, hasReferee(viewer.id));
}

export async function assertMayRule(db: Db, battleId: number, viewer: Viewer): Promise<void> {
  if (await mayRule(db, battleId, viewer)) return;
  throw forbidden("involved", msg("You have a part in this battle, so it is for another moderator."));
}

const rulingsBy = (db: Db, battleId: number, moderatorId: number) =>
  db
    .selectFrom("rulings")
    .select("id")
    .where((eb) => eb.and({ battleId, moderatorId }));

/** Nobody is both judge and referee of one battle: whichever they do first rules out the other. */
export async function assertHasNotRuled(db: Db, battleId: number, judgeId: number): Promise<void> {
  if (await rulingsBy(db, battleId, judgeId).executeTakeFirst())
    throw forbidden(
      "involved",
      msg("You have ruled on this battle as a moderator, so you can't pick in it."),
    );
}

/** What a referee learns of the voters must not sway a pick that is still to be made. */
export async function assertMayInspect(db: Db, battleId: number, viewer: Viewer): Promise<void> {
  await assertMayRule(db, battleId, viewer);
  const mayStillPick = sql<boolean>`ended_at is null and screening is null and status <> 'review'
    and exists (select from judges where battle_id = battles.id and user_id = ${viewer.id} and entry_id is null)
    and not exists ${rulingsBy(db, battleId, viewer.id)}`;
  if (await isSo(db, battleId, mayStillPick))
    throw forbidden(
      "involved",
      msg("You are a judge of this battle, so its report is closed to you while you can still pick."),
    );
}
