import type { Api } from "../../platform/http/index.ts";
import { type Platform, within } from "../../platform/platform.ts";
import { assertActingAs } from "../../platform/viewer.ts";
import { block, setMuted, unblock } from "./blocks.ts";
import { follow, unfollow } from "./follows.ts";
import { acceptRequest, askToBeFriends, dropRequest, unfriend } from "./friends.ts";

export function socialRoutes(api: Api, platform: Platform): void {
  for (const method of ["POST", "DELETE"] as const) {
    const isOn = method === "POST";
    api.handle(`${method} /api/users/:id/follow`, ({ params, body, viewer }) => {
      assertActingAs(viewer, body.followerId);
      return (isOn ? follow : unfollow)(platform, viewer.id, params.id);
    });
    api.handle(`${method} /api/users/:id/block`, ({ params, viewer }) =>
      (isOn ? block : unblock)(platform, viewer.id, params.id),
    );
    api.handle(`${method} /api/users/:id/mute`, ({ params, viewer }) =>
      setMuted(platform, viewer.id, params.id, isOn),
    );
  }

  api.handle("POST /api/friends/requests", ({ body, viewer, once }) =>
    once(async (tx) => ({ id: await askToBeFriends(within(platform, tx), viewer.id, body.userId) })),
  );
  api.handle("POST /api/friends/requests/:id/accept", ({ params, viewer }) =>
    acceptRequest(platform, params.id, viewer.id),
  );
  api.handle("DELETE /api/friends/requests/:id", ({ params, viewer }) =>
    dropRequest(platform, params.id, viewer.id),
  );
  api.handle("DELETE /api/friends/:id", ({ params, viewer }) => unfriend(platform, viewer.id, params.id));
}
