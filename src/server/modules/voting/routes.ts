import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertActingAs } from "../../platform/viewer.ts";
import { publicView } from "../battles/index.ts";
import { createBallotBox } from "./ballot-box.ts";
import { issueWatchPass } from "./watch-pass.ts";

export function votingRoutes(api: Api, platform: Platform): void {
  const castVote = createBallotBox(platform);

  api.handle("POST /api/battles/vote", async ({ body, viewer, request }) => {
    assertActingAs(viewer, body.userId);
    return { receipt: await castVote(viewer.id, body, request) };
  });

  api.handle("GET /api/battles/:id/watch-pass", async ({ params }) =>
    issueWatchPass(platform, await publicView(platform, params.id)),
  );
}
