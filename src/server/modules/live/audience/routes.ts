import { streamReactionSignal } from "../../../../contract/live-audience.ts";
import { type Api, networkOf } from "../../../platform/http/index.ts";
import { type Platform, within } from "../../../platform/platform.ts";
import { assertMayWatch, findOwnStream } from "../access.ts";
import { changeStream } from "../life-cycle.ts";
import { viewStream } from "../views.ts";
import { readChat, removeMessage, writeMessage } from "./chat.ts";
import { noteView, setLike } from "./marks.ts";
import { buyTicket } from "./tickets.ts";
import { tipStreamer } from "./tips.ts";

export function audienceRoutes(api: Api, platform: Platform): void {
  const { db, push } = platform;

  api.handle("GET /api/live/:id/chat", ({ params, query, viewer }) =>
    readChat(db, params.id, viewer, query.after),
  );
  api.handle("POST /api/live/:id/chat", ({ params, body, viewer, once }) =>
    once((tx) => writeMessage(within(platform, tx), params.id, viewer, body.content)),
  );
  api.handle("DELETE /api/live/:id/chat/:messageId", ({ params, viewer }) =>
    removeMessage(platform, params.id, viewer, params.messageId),
  );

  api.handle("PUT /api/live/:id/slow-mode", async ({ params, body, viewer }) => {
    const { id } = await findOwnStream(db, params.id, viewer);
    await changeStream(platform, db, id, (tx) =>
      tx.updateTable("streams").set({ slowSeconds: body.seconds }).where("id", "=", id).execute(),
    );
  });

  api.handle("POST /api/live/:id/reactions", async ({ params, body, viewer }) => {
    await assertMayWatch(db, params.id, viewer);
    push.signal(db, `stream:${params.id}`, streamReactionSignal(body.type));
  });

  api.handle("POST /api/live/:id/like", ({ params, viewer }) => setLike(platform, params.id, viewer, true));
  api.handle("DELETE /api/live/:id/like", ({ params, viewer }) =>
    setLike(platform, params.id, viewer, false),
  );
  api.handle("POST /api/live/:id/view", ({ params, viewer, request }) =>
    noteView(platform, params.id, viewer, networkOf(request)),
  );

  api.handle("POST /api/live/:id/tips", ({ params, body, viewer, once }) =>
    once((tx) => tipStreamer(within(platform, tx), params.id, viewer, body)),
  );

  api.handle("POST /api/live/:id/ticket", async ({ params, viewer }) => {
    await buyTicket(platform, params.id, viewer);
    return viewStream(db, params.id, viewer);
  });
}
