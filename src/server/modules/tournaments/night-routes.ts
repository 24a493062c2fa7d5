import { NIGHT_SIGNAL } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { transact } from "../../platform/database/index.ts";
import { conflict, forbidden, signedOut } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { admitToRoom, currentCode, isScreenKey, renewScreenKey } from "../voting/index.ts";
import { assertOrganiser } from "./guards.ts";
import { roomOf } from "./matches.ts";
import { cueNight, readNight, viewNight } from "./night.ts";
import { changeAsOrganiser } from "./organising.ts";
import { isOrganiser, loadTournament } from "./state.ts";

export function nightRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  async function findRoom(id: number): Promise<string> {
    if ((await readNight(platform, id)).stageVoters !== "room")
      throw conflict("no_room", msg("This tournament isn't voted on by a room."));
    return roomOf(id);
  }

  api.handle("GET /api/tournaments/:id/night", ({ params }) => readNight(platform, params.id));
  api.handle("PUT /api/tournaments/:id/night", async ({ params, body, viewer }) => {
    await changeAsOrganiser(platform, db, params.id, viewer.id, (tx) =>
      cueNight(platform, tx, params.id, body),
    );
    return viewNight(db, params.id);
  });

  api.handle("GET /api/tournaments/:id/room-code", async ({ params, query, viewer }) => {
    const room = await findRoom(params.id);
    if (!(await isScreenKey(platform, room, query.key))) {
      if (!viewer) throw signedOut();
      if (viewer.isSuspended || !isOrganiser(await loadTournament(db, params.id), viewer.id))
        throw forbidden("not_host", msg("Only the host's screen shows the room's code."));
    }
    return currentCode(platform, room, `/api/tournaments/${params.id}/room`);
  });
  api.handle("DELETE /api/tournaments/:id/screen-key", async ({ params, viewer }) => {
    assertOrganiser(await loadTournament(db, params.id), viewer.id);
    const room = await findRoom(params.id);
    await transact(db, async (tx) => {
      await renewScreenKey(tx, room);
      platform.push.signal(tx, `tournament:${params.id}`, NIGHT_SIGNAL);
    });
  });
  api.handle("GET /api/tournaments/:id/room/:code", async ({ params, request, reply }) => {
    const isIn = await admitToRoom(platform, await findRoom(params.id), params.code, { request, reply });
    return reply.redirect(`/tournaments/${params.id}/vote?room=${isIn ? "in" : "expired"}`, 303);
  });
}
