import type { OwnStream } from "../../../contract/api/live.ts";
import { msg, word } from "../../../contract/words.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertAdult, isAdult } from "../accounts/index.ts";
import { assertMayStreamIn } from "../battles/index.ts";
import { assertDiskRoom } from "../media/index.ts";
import { findOwnStream } from "./access.ts";
import { cutOff } from "./media-server/connections.ts";
import { type MediaServer, pathOf } from "./media-server/server.ts";
import { deleteReplay } from "./replays.ts";
import { createStream, endStreamAs, resetKey, selectUnfinished } from "./streams.ts";
import type { StreamRow } from "./tables.ts";
import { listStreams, viewStream } from "./views.ts";
import type { Watch } from "./watch.ts";

export function streamRoutes(api: Api, platform: Platform, server: MediaServer, watch: Watch): void {
  const { db, publicUrl } = platform;

  async function viewOwn({ id, secret }: StreamRow, viewer: Viewer, source = db): Promise<OwnStream> {
    return {
      ...(await viewStream(source, id, viewer)),
      whipUrl: `${publicUrl}/api/live/${id}/whip?key=${secret}`,
      rtmpUrl: `${(await server.reach()).rtmp}/${pathOf(id)}?key=${secret}`,
    };
  }

  api.handle("GET /api/live-videos", ({ viewer, query }) => listStreams(db, viewer, query));
  api.handle("GET /api/live/:id", ({ params, viewer }) => viewStream(db, params.id, viewer));

  api.handle("GET /api/live/setup", async ({ viewer }) => {
    const obstacle = (await isAdult(db, viewer.id))
      ? server.obstacle()
      : msg("You must be 18 or older to go live.");
    if (obstacle) return { obstacle: word(obstacle), current: null };
    const current = await selectUnfinished(db).where("userId", "=", viewer.id).executeTakeFirst();
    return { obstacle, current: current ? await viewOwn(current, viewer) : null };
  });

  api.handle("POST /api/live", async ({ body, viewer, once }) => {
    // Before the media server is started for them.
    await assertAdult(db, viewer.id, "stream");
    if (body.battleId) await assertMayStreamIn(platform, db, body.battleId, viewer.id);
    // First, so that nothing is made or ended if there is nowhere to broadcast to.
    await server.assertFit();
    await assertDiskRoom(platform);
    const made = await once(async (tx) =>
      viewOwn(await createStream(platform, tx, viewer.id, body), viewer, tx),
    );
    watch.wake();
    return made;
  });

  api.handle("POST /api/live/:id/key", async ({ params, viewer }) => {
    const { id } = await findOwnStream(db, params.id, viewer);
    const stream = await resetKey(platform, id);
    await cutOff(server, id);
    return viewOwn(stream, viewer);
  });

  api.handle("DELETE /api/live/:id/replay", async ({ params, viewer }) => {
    const { id } = await findOwnStream(db, params.id, viewer);
    await deleteReplay(platform, id);
  });

  api.handle("POST /api/live/:id/end", async ({ params, body, viewer }) => {
    await endStreamAs(platform, viewer, params.id, body.reason);
    return viewStream(db, params.id, viewer);
  });
}
