// What owners and moderators do to a stream.

import { randomBytes } from "node:crypto";
import type { NewStream } from "../../../contract/api/live.ts";
import { TICKET_PRICE } from "../../../contract/creators.ts";
import { msg } from "../../../contract/words.ts";
import { acquireLock, type Db, transact } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import { assertFeature } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertAdult, overrule } from "../accounts/index.ts";
import { hasSignedAgreement } from "../creators/index.ts";
import { notify } from "../notifications/index.ts";
import { findStream, isModerator } from "./access.ts";
import { changeStream, endStream } from "./life-cycle.ts";
import type { StreamRow } from "./tables.ts";

const newSecret = () => randomBytes(18).toString("base64url");

export const selectUnfinished = (db: Db) => db.selectFrom("streams").selectAll().where("endedAt", "is", null);

export const loadStream = (db: Db, id: number) =>
  db.selectFrom("streams").selectAll().where("id", "=", id).executeTakeFirstOrThrow();

async function assertMayCharge(db: Db, userId: number, price: number): Promise<void> {
  if (price < TICKET_PRICE.min || price > TICKET_PRICE.max) {
    throw badInput("bad_ticket_price", msg("A ticket costs from $1 to $50.")).about("ticketPrice");
  }
  if (await hasSignedAgreement(db, userId)) return;
  throw forbidden("agreement_needed", msg("Sign the influencer agreement to sell tickets.")).about(
    "ticketPrice",
  );
}

/** The caller has checked that they may stream in the battle, if one is named. */
export function createStream(
  platform: Platform,
  db: Db,
  userId: number,
  { title, description, ticketPrice = 0, battleId }: NewStream,
): Promise<StreamRow> {
  return transact(db, async (tx) => {
    await assertAdult(tx, userId, "stream");
    if (ticketPrice && battleId)
      throw badInput("stream_is_free", msg("A battle's stream is free.")).about("ticketPrice");
    if (ticketPrice) assertFeature(platform, "wallet");
    if (ticketPrice) await assertMayCharge(tx, userId, ticketPrice);

    await acquireLock(tx, "new stream", userId);
    const older = await selectUnfinished(tx).where("userId", "=", userId).forNoKeyUpdate().executeTakeFirst();
    if (older?.onAir) throw conflict("already_live", msg("You are already live. End that stream first."));
    if (older) await endStream(platform, tx, older.id, "owner");

    return tx
      .insertInto("streams")
      .values({ userId, title, description, ticketPrice, battleId, secret: newSecret() })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

export function resetKey(platform: Platform, id: number): Promise<StreamRow> {
  return changeStream(platform, platform.db, id, async (tx, stream) => {
    if (stream.endedAt) throw conflict("stream_ended", msg("That stream has ended."));
    const secret = newSecret();
    await tx.updateTable("streams").set({ secret }).where("id", "=", id).execute();
    return { ...stream, secret };
  });
}

export async function endStreamAs(platform: Platform, viewer: Viewer, id: number, reason?: string) {
  const { db } = platform;
  const { userId } = await findStream(db, id, viewer);
  if (userId === viewer.id) return endStream(platform, db, id, "owner");
  if (!isModerator(viewer))
    throw forbidden("not_owner", msg("Only its owner or a moderator can end a stream."));
  if (!reason)
    throw badInput("reason_required", msg("Give a reason. The stream's owner will be told it.")).about(
      "reason",
    );

  await changeStream(platform, db, id, async (tx, { endedAt }) => {
    if (endedAt) return;
    await overrule(tx, viewer, userId, "stream_ended", `${reason} (stream:${id})`);
    await endStream(platform, tx, id, "moderator");
    await tx.updateTable("streams").set({ stopReason: reason }).where("id", "=", id).execute();
    await notify(platform, tx, { event: "stream_stopped", to: [userId], subject: `stream:${id}` });
  });
}

export async function endStreamsOf(platform: Platform, userId: number): Promise<void> {
  const streams = await selectUnfinished(platform.db).where("userId", "=", userId).execute();
  for (const { id } of streams) await endStream(platform, platform.db, id, "moderator");
}
