import type { Tip } from "../../../../contract/api/tips.ts";
import { streamPath } from "../../../../contract/live.ts";
import { TIP_SIGNAL } from "../../../../contract/live-audience.ts";
import { isTrue } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { wasDeleted } from "../../accounts/index.ts";
import { sendTip } from "../../tips/index.ts";
import { findStream } from "../access.ts";
import { assertChatOpen, changeChat } from "./chat.ts";

const SUBJECT_PREFIX = "stream:";

export async function tipStreamer(
  platform: Platform,
  streamId: number,
  viewer: Viewer,
  order: { amount: number; message?: string },
): Promise<Tip> {
  const { userId } = await findStream(platform.db, streamId, viewer);
  return sendTip(platform, platform.db, {
    ...order,
    fromUserId: viewer.id,
    toUserId: userId,
    occasion: {
      subject: `${SUBJECT_PREFIX}${streamId}`,
      path: streamPath(streamId),
      assertOpen: async (tx) => void (await assertChatOpen(tx, streamId, viewer)),
    },
  });
}

/** Safe to repeat. */
export async function showTip(platform: Platform, tip: Tip & { subject: string | null }): Promise<void> {
  if (!tip.subject?.startsWith(SUBJECT_PREFIX)) return;
  if (await isTrue(platform.db, wasDeleted(tip.fromUserId))) return;
  const streamId = Number(tip.subject.slice(SUBJECT_PREFIX.length));
  await changeChat(platform, platform.db, streamId, async (tx) => {
    await tx
      .insertInto("streamMessages")
      .values({ streamId, userId: tip.fromUserId, content: tip.message, tipId: tip.id })
      .onConflict((shown) => shown.column("tipId").doNothing())
      .execute();
    platform.push.signal(tx, `stream:${streamId}`, TIP_SIGNAL);
  });
}
