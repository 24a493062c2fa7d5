import { assertFeature } from "../../platform/features.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { editChallenge, endChallengeEarly, setChallenge } from "./managing.ts";
import { joinChallenge, leaveChallenge } from "./pairing.ts";
import { listChallenges, viewChallenge } from "./views.ts";

export function challengeRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/challenges", ({ query, viewer }) => listChallenges(db, query, viewer));
  api.handle("GET /api/challenges/:id", ({ params, viewer }) => viewChallenge(db, params.id, viewer));

  api.handle("POST /api/challenges", ({ body, viewer, once }) =>
    once(async (tx) => {
      if (body.prize) assertFeature(platform, "wallet");
      return viewChallenge(tx, await setChallenge(tx, viewer.id, body), viewer);
    }),
  );

  api.handle("PATCH /api/challenges/:id", async ({ params, body, viewer }) => {
    await editChallenge(db, viewer.id, params.id, body);
    return viewChallenge(db, params.id, viewer);
  });

  api.handle("POST /api/challenges/:id/end", async ({ params, viewer }) => {
    await endChallengeEarly(platform, viewer.id, params.id);
    return viewChallenge(db, params.id, viewer);
  });

  api.handle("POST /api/challenges/:id/join", ({ params, body, viewer, once }) =>
    once(async (tx) => {
      await joinChallenge(platform, tx, params.id, viewer.id, body.mediaId);
      return viewChallenge(tx, params.id, viewer);
    }),
  );

  api.handle("POST /api/challenges/:id/leave", async ({ params, viewer }) => {
    await leaveChallenge(platform, params.id, viewer);
    return viewChallenge(db, params.id, viewer);
  });
}
