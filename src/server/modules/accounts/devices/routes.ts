import { msg } from "../../../../contract/words.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { endSession, endSessions, findLastLogin, listSessions } from "./sessions.ts";

function assertOwner(viewer: Viewer, userId: number): void {
  if (viewer.id !== userId)
    throw forbidden("not_owner", msg("Only an account's owner can see its sign-ins."));
}

export function deviceRoutes(api: Api, platform: Platform): void {
  api.handle("GET /api/users/:id/sessions", async ({ viewer, params }) => {
    assertOwner(viewer, params.id);
    return listSessions(platform, viewer);
  });

  api.handle("GET /api/users/:id/last-login", async ({ viewer, params }) => {
    assertOwner(viewer, params.id);
    return findLastLogin(platform, viewer.id);
  });

  api.handle("POST /api/auth/revoke-session", ({ viewer, body }) => endSession(platform, viewer.id, body.id));

  api.handle("POST /api/auth/revoke-other-sessions", ({ viewer }) =>
    endSessions(platform, platform.db, viewer.id, viewer.sessionId),
  );
}
