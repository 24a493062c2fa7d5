import { sendBattleNews } from "../../server/modules/battles/index.ts";
import { markRead, sendMessage } from "../../server/modules/messages/index.ts";
import { notify } from "../../server/modules/notifications/index.ts";
import { type Db, now, secondsFromNow, transact } from "../../server/platform/database/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { CONVERSATIONS, NEWS, type SampleNews, UNREAD_MINUTES } from "../content/inbox.ts";
import { addComments } from "./comments.ts";
import { castId } from "./people.ts";

const ago = (minutes: number) => secondsFromNow(-minutes * 60);

async function battleId(db: Db, title: string): Promise<number> {
  const battles = db.selectFrom("battles").select("id").where("title", "=", title);
  return (await battles.orderBy("id", "desc").executeTakeFirstOrThrow()).id;
}

async function sendNews(platform: Platform, tx: Db, news: SampleNews): Promise<void> {
  if (news.kind === "result")
    return sendBattleNews(platform, tx, { battleId: await battleId(tx, news.battle) });
  const { kind: event } = news;
  const userId = await castId(tx, news.to);

  if (!("battle" in news)) {
    for (const name of news.from) {
      const actorId = await castId(tx, name);
      await notify(platform, tx, { event, to: [userId], actorId, subject: `user:${userId}` });
    }
    return;
  }

  const id = await battleId(tx, news.battle);
  const notice = {
    event,
    to: [userId],
    actorId: await castId(tx, news.from),
    subject: `battle:${id}` as const,
  };
  if (!("says" in news)) return notify(platform, tx, notice);
  const comment = { author: news.from, content: news.says, likes: 4, secondsAgo: news.minutesAgo * 60 };
  const [commentId = 0] = await addComments(tx, { subjectKind: "battle", subjectId: id }, [comment]);
  await notify(platform, tx, { ...notice, source: `comment:${commentId}` });
}

async function seedNotifications(platform: Platform, tx: Db): Promise<void> {
  // Staging the battles sent some already, and an inbox is listed in the order of sending.
  await tx.deleteFrom("notifications").execute();
  for (const news of NEWS) {
    await sendNews(platform, tx, news);
    await tx
      .updateTable("notifications")
      .set({ createdAt: ago(news.minutesAgo) })
      .where("createdAt", ">", ago(1))
      .execute();
  }
  await tx
    .updateTable("notifications")
    .set({ readAt: now })
    .where("createdAt", "<", ago(UNREAD_MINUTES))
    .execute();
}

async function seedConversations(platform: Platform, tx: Db): Promise<void> {
  for (const { between, lines } of CONVERSATIONS) {
    for (const [from, minutesAgo, content, battle] of lines) {
      const senderId = await castId(tx, from);
      const recipientId = await castId(tx, from === between[0] ? between[1] : between[0]);
      const attachment = battle ? { kind: "battle" as const, id: await battleId(tx, battle) } : undefined;
      const message = { content, attachment };
      const { id } = await sendMessage(platform, tx, senderId, recipientId, message);
      await tx
        .updateTable("messages")
        .set({ createdAt: ago(minutesAgo) })
        .where("id", "=", id)
        .execute();
      await markRead(platform, tx, senderId, recipientId, id);
    }
  }
}

/** Written once, so that what a visitor has read stays read. */
export function seedInbox(platform: Platform): Promise<void> {
  return transact(platform.db, async (tx) => {
    if (await tx.selectFrom("messages").select("id").limit(1).executeTakeFirst()) return;
    await seedNotifications(platform, tx);
    await seedConversations(platform, tx);
  });
}
