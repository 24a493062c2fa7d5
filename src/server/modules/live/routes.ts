import type { OwnStream } from "../../../contract/api/live.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertMayStreamIn } from "../battles/index.ts";
import { isAdult } from "../ledger/index.ts";
import { findOwnStream } from "./access.ts";
import { createStream, endStreamAs, resetKey, selectUnfinished } from "./streams.ts";
import type { StreamRow } from "./tables.ts";
import { listStreams, viewStream } from "./views.ts";

export function streamRoutes(api: Api, platform: Platform): void {
  const { db, publicUrl } = platform;

  async function viewOwn({ id, secret }: StreamRow, viewer: Viewer): Promise<OwnStream> {
    return {
      ...(await viewStream(db, id, viewer)),
      whipUrl: `${publicUrl}/api/live/${id}/whip?key=${secret}`,
      rtmpUrl: `rtmp://${new URL(publicUrl).hostname}/live/${id}?key=${secret}`,
    };
  }

  api.handle("GET /api/live-videos", ({ viewer, query }) => listStreams(db, viewer, query));
  api.handle("GET /api/live/:id", ({ params, viewer }) => viewStream(db, params.id, viewer));

  api.handle("GET /api/live/setup", async ({ viewer }) => {
    const obstacle = (await isAdult(db, viewer.id)) ? null : "You must be 18 or older to go live.";
    const current = await selectUnfinished(db).where("userId", "=", viewer.id).executeTakeFirst();
    return { obstacle, current: current ? await viewOwn(current, viewer) : null };
  });

  api.handle("POST /api/live", async ({ body, viewer }) => {
    if (body.battleId) await assertMayStreamIn(platform, db, body.battleId, viewer.id);
    return viewOwn(await createStream(platform, db, viewer.id, body), viewer);
  });

  api.handle("POST /api/live/:id/key", async ({ params, viewer }) => {
    const { id } = await findOwnStream(db, params.id, viewer);
    return viewOwn(await resetKey(platform, id), viewer);
  });

  api.handle("POST /api/live/:id/end", async ({ params, body, viewer }) => {
    await endStreamAs(platform, viewer, params.id, body.reason);
    return viewStream(db, params.id, viewer);
  });
}
