import { sql } from "kysely";
import type { ChatChanges } from "../../../../contract/api/live-audience.ts";
import { CHAT_LIMITS, CHAT_SIGNAL } from "../../../../contract/live-audience.ts";
import { msg } from "../../../../contract/words.ts";
import {
  acquireLock,
  type Db,
  isTrue,
  now,
  secondsFromNow,
  transact,
} from "../../../platform/database/index.ts";
import { conflict, forbidden, notFound, Refusal } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { loadPeople, overrule } from "../../accounts/index.ts";
import { notifyOwner } from "../../notifications/index.ts";
import { isBlocked, wantsToSee } from "../../social/index.ts";
import { assertMayWatch, isModerator } from "../access.ts";
import type { StreamRow } from "../tables.ts";

const keepsOrder = (stream: StreamRow, viewer: Viewer | null) =>
  viewer?.id === stream.userId || isModerator(viewer);

/** One change at a time, so that revisions commit in order and no reader's cursor skips one. */
export function changeChat<T>({ push }: Platform, db: Db, streamId: number, change: (tx: Db) => Promise<T>) {
  return transact(db, async (tx) => {
    await acquireLock(tx, "stream chat", streamId);
    const result = await change(tx);
    await dropOldMessages(tx, streamId);
    push.signal(tx, `stream:${streamId}`, CHAT_SIGNAL);
    return result;
  });
}

/** Those that slow mode may still ask about stay a little longer. */
async function dropOldMessages(tx: Db, streamId: number): Promise<void> {
  await sql`
    delete from stream_messages
    where stream_id = ${streamId} and created_at < ${secondsFromNow(-CHAT_LIMITS.longestSlowSeconds)} and id <= (
      select id from stream_messages where stream_id = ${streamId} and not removed
      order by id desc offset ${CHAT_LIMITS.history} limit 1
    )`.execute(tx);
}

export async function readChat(
  db: Db,
  id: number,
  viewer: Viewer | null,
  after: number,
): Promise<ChatChanges> {
  const stream = await assertMayWatch(db, id, viewer);
  const rows = await db
    .selectFrom("streamMessages as message")
    .leftJoin("tips", "tips.id", "message.tipId")
    .selectAll("message")
    .select("tips.amount as tip")
    .where("streamId", "=", id)
    .where("revision", ">", after)
    .$if(after === 0, (first) => first.where("removed", "=", false))
    // Or someone could hide from a moderator by blocking them.
    .$if(!isModerator(viewer), (all) => all.where(wantsToSee(viewer?.id, sql.ref("message.userId"))))
    .orderBy("message.id", "desc")
    .limit(CHAT_LIMITS.history)
    .execute();
  const shown = rows.filter(({ removed }) => !removed).reverse();
  const people = await loadPeople(
    db,
    shown.map(({ userId }) => userId),
  );
  return {
    messages: shown.map(({ id, userId, content, tip, createdAt }) => ({
      ...{ id, content, tip },
      user: people.get(userId),
      canRemove: userId === viewer?.id || keepsOrder(stream, viewer),
      createdAt: createdAt.toISOString(),
    })),
    removedIds: rows.filter(({ removed }) => removed).map((row) => row.id),
    cursor: Math.max(after, ...rows.map(({ revision }) => revision)),
  };
}

/** A removed message counts too, or removing one's own would skip the wait. */
async function assertHasWaited(tx: Db, { id, slowSeconds }: StreamRow, userId: number): Promise<void> {
  const last = await tx
    .selectFrom("streamMessages")
    .select(["createdAt", now.as("now")])
    .where((eb) => eb.and({ streamId: id, userId }))
    .where("tipId", "is", null)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!last) return;
  const wait = Math.ceil(slowSeconds - (last.now.getTime() - last.createdAt.getTime()) / 1000);
  if (wait > 0)
    throw new Refusal(429, "slow_mode", msg("Slow mode is on. Wait {wait} s.", { wait })).retryAfter(wait);
}

export async function assertChatOpen(db: Db, streamId: number, viewer: Viewer): Promise<StreamRow> {
  const stream = await assertMayWatch(db, streamId, viewer);
  if (stream.endedAt) throw conflict("stream_ended", msg("The stream has ended, and its chat is closed."));
  return stream;
}

export async function writeMessage(platform: Platform, streamId: number, viewer: Viewer, content: string) {
  const stream = await assertChatOpen(platform.db, streamId, viewer);
  // A battle's stream can be watched across a block.
  if (await isTrue(platform.db, isBlocked(viewer.id, stream.userId))) {
    throw forbidden("barred_from_chat", msg("You can't write in this chat."));
  }
  return changeChat(platform, platform.db, streamId, async (tx) => {
    if (stream.slowSeconds && !keepsOrder(stream, viewer)) await assertHasWaited(tx, stream, viewer.id);
    const { id } = await tx
      .insertInto("streamMessages")
      .values({ streamId, userId: viewer.id, content })
      .returning("id")
      .executeTakeFirstOrThrow();
    return { id };
  });
}

export async function removeMessage(platform: Platform, streamId: number, viewer: Viewer, id: number) {
  const stream = await assertMayWatch(platform.db, streamId, viewer);
  await changeChat(platform, platform.db, streamId, async (tx) => {
    const { userId } = await tx
      .selectFrom("streamMessages")
      .select("userId")
      .where((eb) => eb.and({ id, streamId }))
      .executeTakeFirstOrThrow(() => notFound(msg("That message doesn't exist.")));
    if (userId !== viewer.id && !keepsOrder(stream, viewer)) {
      throw forbidden(
        "not_author",
        msg("Only its author, the streamer or a moderator can remove a message."),
      );
    }
    if (![userId, stream.userId].includes(viewer.id)) {
      await overrule(tx, viewer, userId, "chat_message_deleted", `stream:${streamId}`);
      await notifyOwner(platform, tx, { did: "deleted", kind: "chat", id, ownerId: userId });
    }
    await reviseMessage(tx, id, { removed: true, content: "" });
  });
}

/** Call it inside `changeChat`. */
export async function reviseMessage(tx: Db, id: number, change: { removed: boolean; content: string }) {
  await tx
    .updateTable("streamMessages")
    .set({ ...change, revision: sql`default` })
    .where("id", "=", id)
    .execute();
}
