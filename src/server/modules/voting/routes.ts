import { msg } from "../../../contract/words.ts";
import { conflict, forbidden, signedOut } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertActingAs, type Viewer } from "../../platform/viewer.ts";
import { deviceKeyOf } from "../accounts/index.ts";
import {
  assertBattleExists,
  browserIdOf,
  forgetGuestVotes,
  loadBattleFacts,
  publicView,
} from "../battles/index.ts";
import { createBallotBox } from "./ballot-box.ts";
import { admitToRoom, currentCode, isScreenKey, renewScreenKey } from "./rooms.ts";
import { issueWatchPass } from "./watch-pass.ts";

const isHost = (viewer: Viewer | null, hostId: number | null) =>
  viewer && !viewer.isSuspended && (hostId ? viewer.id === hostId : viewer.role === "admin");

const notHost = () => forbidden("not_host", msg("Only the host's screen shows the room's code."));

function roomRoutes(api: Api, platform: Platform): void {
  const { db, crowd } = platform;

  const loadRoom = (id: number) =>
    crowd.read(`battle:${id}`, "room", async () => {
      await assertBattleExists(db, id);
      const { voters, room, hostId } = await loadBattleFacts(db, id);
      if (voters !== "room") throw conflict("no_room", msg("This battle isn't voted on by a room."));
      return { room: room ?? `battle:${id}`, hostId };
    });

  api.handle("GET /api/battles/:id/room-code", async ({ params, query, viewer }) => {
    const { room, hostId } = await loadRoom(params.id);
    if (!isHost(viewer, hostId) && !(await isScreenKey(platform, room, query.key)))
      throw viewer ? notHost() : signedOut();
    return currentCode(platform, room, `/api/battles/${params.id}/room`);
  });

  api.handle("DELETE /api/battles/:id/screen-key", async ({ params, viewer }) => {
    const { room, hostId } = await loadRoom(params.id);
    if (!isHost(viewer, hostId)) throw notHost();
    await renewScreenKey(db, room);
  });

  api.handle("GET /api/battles/:id/room/:code", async ({ params, request, reply }) => {
    const { room } = await loadRoom(params.id);
    const isIn = await admitToRoom(platform, room, params.code, { request, reply });
    return reply.redirect(`/battle/${params.id}?room=${isIn ? "in" : "expired"}`, 303);
  });
}

export function votingRoutes(api: Api, platform: Platform): void {
  const castVote = createBallotBox(platform);

  api.handle("POST /api/battles/vote", async ({ body, viewer, request, reply }) => {
    if (viewer) assertActingAs(viewer, body.userId);
    else if (body.userId) throw signedOut();
    return { receipt: await castVote(viewer, body, { request, reply }) };
  });

  api.handle("GET /api/battles/:id/watch-pass", async ({ params }) =>
    issueWatchPass(platform, await publicView(platform, params.id)),
  );

  api.handle("DELETE /api/me/guest-votes", async ({ request }) => {
    const key = deviceKeyOf(platform, request);
    return { kept: key ? await forgetGuestVotes(platform.db, browserIdOf(key)) : 0 };
  });

  roomRoutes(api, platform);
}
