import type { Offer } from "../../../../contract/api/creators-partnerships.ts";
import { PARTNERSHIP_LIMITS } from "../../../../contract/partnerships.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, isTrue, readClock, transact } from "../../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { assertAdult, findMember, isAdult } from "../../accounts/index.ts";
import { lockWallets } from "../../ledger/index.ts";
import { areFriends, isBlocked } from "../../social/index.ts";
import type { PartnershipRow } from "../tables.ts";
import { moveCredits } from "./escrow.ts";
import { deadlineFor } from "./life-cycle.ts";
import { notifyParties } from "./news.ts";

/**
 * A block or a suspension stops two people from starting a partnership. A brief is a private message, so
 * someone under 18 can have one from a friend only.
 */
export async function mayDeal(db: Db, sponsorId: number, creatorId: number): Promise<boolean> {
  const suspended = await db
    .selectFrom("users")
    .select("id")
    .where("id", "in", [sponsorId, creatorId])
    .where("suspendedAt", "is not", null)
    .executeTakeFirst();
  if (suspended || (await isTrue(db, isBlocked(sponsorId, creatorId)))) return false;
  return (await isAdult(db, creatorId)) || isTrue(db, areFriends(sponsorId, creatorId));
}

async function findCreator(tx: Db, sponsorId: number, username: string): Promise<number> {
  const creator = await findMember(tx, username);
  if (!creator) throw badInput("unknown_username", msg("Nobody has that username.")).about("username");
  if (creator.id === sponsorId)
    throw badInput("is_self", msg("You can't sponsor yourself.")).about("username");
  if (creator.isBot || !(await mayDeal(tx, sponsorId, creator.id))) {
    throw forbidden("unavailable", msg("You can't make this account an offer.")).about("username");
  }
  return creator.id;
}

async function assertRoom(tx: Db, sponsorId: number, creatorId: number): Promise<void> {
  const waiting = await tx
    .selectFrom("partnerships")
    .select("id")
    .where((eb) => eb.and({ sponsorId, creatorId, status: "offered" }))
    .execute();
  if (waiting.length < PARTNERSHIP_LIMITS.unanswered) return;
  throw conflict(
    "too_many_offers",
    msg("They have {count} of your offers to answer. Wait, or withdraw one.", { count: waiting.length }),
  );
}

/** `sampleTime` dates the demo's history. */
export function makeOffer(
  platform: Platform,
  db: Db,
  sponsorId: number,
  { username, ...terms }: Offer,
  sampleTime?: Date,
): Promise<PartnershipRow> {
  return transact(db, async (tx) => {
    // One at a time for each sponsor, so that the count holds.
    await lockWallets(tx, [sponsorId]);
    await assertAdult(tx, sponsorId, "sponsor");
    const creatorId = await findCreator(tx, sponsorId, username);
    await assertRoom(tx, sponsorId, creatorId);
    const at = sampleTime ?? (await readClock(tx));
    const offer = await tx
      .insertInto("partnerships")
      .values({ ...terms, sponsorId, creatorId, createdAt: at, dueAt: deadlineFor("offered", at) })
      .returningAll()
      .executeTakeFirstOrThrow();
    await moveCredits(platform, tx, offer, at);
    await notifyParties(platform, tx, offer, sponsorId);
    return offer;
  });
}
