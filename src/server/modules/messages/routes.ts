import type { Message } from "../../../contract/api/messages.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { answerRequest, markRead } from "./answering.ts";
import { assertShareable } from "./attachments.ts";
import { findOther } from "./pairs.ts";
import { sendMessage } from "./sending.ts";
import { countWaiting, listConversations, listMessages, viewConversation, viewMessages } from "./views.ts";

const ANSWERS = [
  ["accept", "accepted"],
  ["decline", "declined"],
] as const;

/** A conversation is named by the other person alone, so no call can reach one between two others. */
export function messageRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/conversations", ({ query, viewer }) => listConversations(db, viewer.id, query));
  api.handle("GET /api/conversations/counts", ({ viewer }) => countWaiting(db, viewer.id));

  api.handle("GET /api/conversations/with/:username", async ({ params, viewer }) =>
    viewConversation(db, viewer.id, await findOther(db, viewer.id, params.username)),
  );

  api.handle("GET /api/conversations/with/:username/messages", async ({ params, query, viewer }) => {
    const other = await findOther(db, viewer.id, params.username);
    return listMessages(db, viewer, other.id, query);
  });

  api.handle("POST /api/conversations/with/:username/messages", ({ params, body, viewer, once }) =>
    once(async (tx) => {
      const other = await findOther(tx, viewer.id, params.username);
      if (body.attachment) await assertShareable(tx, body.attachment, viewer);
      const [message] = await viewMessages(
        tx,
        [await sendMessage(platform, tx, viewer.id, other.id, body)],
        viewer,
      );
      return message as Message;
    }),
  );

  api.handle("POST /api/conversations/with/:username/read", async ({ params, body, viewer }) => {
    const other = await findOther(db, viewer.id, params.username);
    await markRead(platform, db, viewer.id, other.id, body.upTo);
  });

  for (const [action, standing] of ANSWERS) {
    api.handle(`POST /api/conversations/with/:username/${action}`, async ({ params, viewer }) => {
      const other = await findOther(db, viewer.id, params.username);
      await answerRequest(platform, viewer.id, other.id, standing);
    });
  }
}
