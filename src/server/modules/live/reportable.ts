import { streamPath } from "../../../contract/live.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { joinLines, type Reportable } from "../../platform/reportable.ts";
import { signalNotified } from "../notifications/index.ts";
import { selectVisible } from "./access.ts";
import { changeChat, reviseMessage } from "./audience/chat.ts";
import { endStream } from "./life-cycle.ts";

/** Removing a stream that is on air ends it for good. */
export function reportableStream(platform: Platform): Reportable {
  async function setRemoved(tx: Db, id: number, removed: boolean): Promise<void> {
    await tx.updateTable("streams").set({ removed }).where("id", "=", id).execute();
    platform.push.signal(tx, `stream:${id}`);
    await signalNotified(platform, tx, `stream:${id}`);
  }

  return {
    isVisible: async (db, id, viewer) =>
      Boolean(await selectVisible(db, viewer).where("id", "=", id).executeTakeFirst()),
    async describe(db, id) {
      const stream = await db
        .selectFrom("streams")
        .selectAll()
        .where((eb) => eb.and({ id, removed: false }))
        .executeTakeFirst();
      if (!stream) return undefined;
      return {
        authorId: stream.userId,
        text: joinLines(stream.title, stream.description),
        mediaIds: stream.replayId ? [stream.replayId] : [],
        context: stream.onAir ? { code: "on_air" } : undefined,
        path: streamPath(id),
      };
    },
    async remove(tx, id) {
      await endStream(platform, tx, id, "moderator");
      await setRemoved(tx, id, true);
    },
    restore: (tx, id) => setRemoved(tx, id, false),
  };
}

const findMessage = (db: Db, id: number) =>
  db
    .selectFrom("streamMessages as message")
    .innerJoin("streams", "streams.id", "message.streamId")
    .selectAll("message")
    .select("streams.title")
    .where("message.id", "=", id)
    .executeTakeFirst();

export const reportableChatMessage = (platform: Platform): Reportable<{ content: string }> => ({
  async isVisible(db, id, viewer) {
    const message = await findMessage(db, id);
    const stream =
      message && (await selectVisible(db, viewer).where("id", "=", message.streamId).executeTakeFirst());
    return stream?.mayWatch ?? false;
  },
  async describe(db, id) {
    const message = await findMessage(db, id);
    if (!message || message.removed) return undefined;
    const { userId, content, title, streamId } = message;
    return {
      authorId: userId,
      text: content,
      mediaIds: [],
      context: { code: "in_chat", title },
      path: streamPath(streamId),
    };
  },
  async remove(tx, id) {
    const message = await findMessage(tx, id);
    const blank = { removed: true, content: "" };
    if (message) await changeChat(platform, tx, message.streamId, () => reviseMessage(tx, id, blank));
    return { content: message?.content ?? "" };
  },
  async restore(tx, id, { content }) {
    const message = await findMessage(tx, id);
    const whole = { removed: false, content };
    if (message) await changeChat(platform, tx, message.streamId, () => reviseMessage(tx, id, whole));
  },
});
