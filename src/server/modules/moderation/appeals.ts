import type { Page } from "../../../contract/api/fields.ts";
import type { Appeal } from "../../../contract/api/moderation.ts";
import { type AppealOutcome, DECISIONS_SIGNAL } from "../../../contract/moderation.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { asc, type Db, readPage, transact } from "../../platform/database/index.ts";
import { conflict, forbidden, notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertOutranks, loadPeople, rolesBelow } from "../accounts/index.ts";
import { setGrant } from "../media/index.ts";
import { appealUse, lockPerson, type Moderation, removalUse } from "./context.ts";
import { closeAppeal, isInForce, reverse } from "./decisions.ts";
import { loadReports } from "./evidence.ts";
import type { DecisionRow } from "./tables.ts";
import { selectDecisions, toDecision } from "./views.ts";

export function appeal({ platform }: Moderation, userId: number, id: number, text: string): Promise<void> {
  return transact(platform.db, async (tx) => {
    await lockPerson(tx, userId);
    const decision = await tx
      .selectFrom("decisions")
      .select(isInForce.as("isInForce"))
      .where((eb) => eb.and({ id, userId }))
      .executeTakeFirstOrThrow(() => notFound(msg("That decision doesn't exist.")));
    if (!decision.isInForce) throw conflict("not_in_force", msg("That decision no longer applies."));
    await tx
      .insertInto("appeals")
      .values({ decisionId: id, text })
      .onConflict((existing) => existing.doNothing())
      .returning("decisionId")
      .executeTakeFirstOrThrow(() =>
        conflict("already_appealed", msg("You can appeal a decision only once.")),
      );
    const files = await tx
      .selectFrom("mediaGrants")
      .select("mediaId")
      .where("use", "=", removalUse(id))
      .execute();
    await setGrant(tx, appealUse(id), { mediaIds: files.map((file) => file.mediaId), audience: "withheld" });
    platform.push.signal(tx, `user:${userId}`, DECISIONS_SIGNAL);
  });
}

/** Nobody upholds their own decision while someone else could hear the appeal. */
async function mayDeny(
  db: Db,
  viewer: Viewer,
  { userId, moderatorId }: Pick<DecisionRow, "userId" | "moderatorId">,
) {
  if (moderatorId !== viewer.id) return true;
  const author = await db
    .selectFrom("users")
    .select("role")
    .where("id", "=", userId)
    .executeTakeFirstOrThrow();
  const colleagues = await db
    .selectFrom("users")
    .select("role")
    .where("role", "<>", "user")
    .where("id", "<>", viewer.id)
    .where("suspendedAt", "is", null)
    .execute();
  return !colleagues.some(({ role }) => rolesBelow(role).includes(author.role));
}

export const appealsFor = (db: Db, viewer: Viewer) =>
  selectDecisions(db)
    .innerJoin("users", "users.id", "decisions.userId")
    .where("users.role", "in", rolesBelow(viewer.role))
    .where("appeals.decisionId", "is not", null)
    .where("appeals.outcome", "is", null);

export async function listAppeals(db: Db, viewer: Viewer, page: Page): Promise<Appeal[]> {
  const rows = await readPage(appealsFor(db, viewer), page, [asc("appeals.createdAt"), asc("decisions.id")]);
  const people = await loadPeople(
    db,
    rows.flatMap(({ userId, moderatorId }) => [userId, moderatorId]),
  );
  const reportsOf = await loadReports(
    db,
    rows.flatMap(({ caseId }) => caseId ?? []),
  );
  const appeals: Appeal[] = [];
  for (const row of rows) {
    appeals.push({
      id: row.id,
      author: people.get(row.userId),
      moderator: people.get(row.moderatorId),
      decision: toDecision(row),
      evidence: reportsOf(row.caseId).evidence,
      mayDeny: await mayDeny(db, viewer, row),
    });
  }
  return appeals;
}

export function answerAppeal(
  moderation: Moderation,
  moderator: Viewer,
  id: number,
  { outcome, reason }: { outcome: AppealOutcome; reason: string },
) {
  const { platform } = moderation;
  return transact(platform.db, async (tx) => {
    const decision = await tx
      .selectFrom("decisions")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirstOrThrow(() => notFound(msg("That appeal doesn't exist.")));
    await lockPerson(tx, decision.userId);
    await assertOutranks(tx, moderator, decision.userId);
    const waiting = await tx
      .selectFrom("appeals")
      .select("outcome")
      .where("decisionId", "=", id)
      .executeTakeFirstOrThrow(() => notFound(msg("That appeal doesn't exist.")));
    if (waiting.outcome) throw conflict("already_answered", msg("That appeal has already been answered."));
    if (outcome === "denied" && !(await mayDeny(tx, moderator, decision))) {
      throw forbidden(
        "own_decision",
        msg("This was your decision, so only another moderator can deny the appeal."),
      );
    }

    const action = outcome === "granted" ? "appeal_granted" : "appeal_denied";
    await recordStaffAction(tx, {
      actorId: moderator.id,
      action,
      subject: `user:${decision.userId}`,
      detail: reason,
    });
    if (outcome === "granted") await reverse(moderation, tx, id, { moderator, reason });
    else await closeAppeal(platform, tx, decision, outcome, reason);
  });
}
