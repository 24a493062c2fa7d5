import { mayTake, STEPS, type StepName } from "../../../../contract/partnerships.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, readClock, transact } from "../../../platform/database/index.ts";
import { conflict, forbidden, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { labelAsSponsored } from "../../posts/index.ts";
import { assertSigned } from "../agreement.ts";
import type { PartnershipRow } from "../tables.ts";
import { isOnShow, moveOn } from "./life-cycle.ts";
import { mayDeal } from "./offers.ts";

interface Step {
  name: StepName;
  userId: number;
  /** What is delivered. */
  postId?: number;
  /** Dates the demo's history. */
  sampleTime?: Date;
}

function lockPartnership(tx: Db, id: number, userId: number): Promise<PartnershipRow> {
  return tx
    .selectFrom("partnerships")
    .selectAll()
    .where("id", "=", id)
    .where((eb) => eb.or({ sponsorId: userId, creatorId: userId }))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(msg("That offer doesn't exist.")));
}

async function assertMayAccept(tx: Db, { sponsorId, creatorId }: PartnershipRow): Promise<void> {
  await assertSigned(tx, creatorId);
  if (!(await mayDeal(tx, sponsorId, creatorId)))
    throw forbidden("unavailable", msg("You can't accept this account's offer."));
}

/** Repeating the last step does nothing. */
export function takeStep(platform: Platform, db: Db, id: number, step: Step): Promise<PartnershipRow> {
  const { name, userId, postId } = step;
  const { by, to } = STEPS[name];
  return transact(db, async (tx) => {
    const partnership = await lockPartnership(tx, id, userId);
    const { status, dueAt, sponsorId, creatorId, createdAt } = partnership;
    const party = userId === sponsorId ? "sponsor" : "creator";
    if (party !== by)
      throw forbidden(
        "wrong_party",
        msg("Only the {by, select, sponsor {sponsor} other {creator}} can do that.", { by }),
      );
    if (status === to && (!postId || postId === partnership.postId)) return partnership;
    if (!mayTake(name, party, status))
      throw conflict(
        "wrong_status",
        msg(
          "You can't {step, select, accept {accept} decline {decline} withdraw {withdraw} deliver {deliver} other {release}} now: this offer's status is “{status, select, offered {offered} accepted {accepted} delivered {delivered} paid {paid} declined {declined} withdrawn {withdrawn} other {expired}}”.",
          { step: name, status },
        ),
      );
    const at = step.sampleTime ?? (await readClock(tx));
    if (dueAt && dueAt <= at) throw conflict("too_late", msg("The time for that has run out."));

    if (name === "accept") await assertMayAccept(tx, partnership);
    if (name === "release" && !(await isOnShow(tx, partnership)))
      throw conflict("post_gone", msg("The post is no longer public, so there is nothing to pay for."));
    if (postId) await labelAsSponsored(tx, postId, { authorId: creatorId, sponsorId, since: createdAt });
    return moveOn(platform, tx, id, { status: to, actorId: userId, at, postId });
  });
}
