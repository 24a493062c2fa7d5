import type { Api } from "../../platform/http/index.ts";
import { sendCsv } from "../../platform/http/send-csv.ts";
import type { Platform } from "../../platform/platform.ts";
import { approveEntrant, removeEntrant, replaceEntrant } from "./admission.ts";
import { calendarRoutes } from "./calendar.ts";
import { acceptRole, inviteCohost, removeCohost } from "./cohosts.ts";
import { controlRoutes } from "./control/routes.ts";
import { cueRoutes } from "./cues.ts";
import { enterTournament, leaveTournament } from "./entries.ts";
import { fieldRoutes } from "./field/routes.ts";
import { followingRoutes } from "./following.ts";
import { cancelTournament, createTournament, remindEntrants } from "./hosting.ts";
import { listPlacings, listTournaments } from "./lists.ts";
import { nightRoutes } from "./night-routes.ts";
import { stepDown } from "./panel.ts";
import { closeQualifier } from "./qualifier.ts";
import { rehearsalRoutes } from "./rehearsal-routes.ts";
import { RESULT_COLUMNS, resultRows, STANDING_COLUMNS, standingRows } from "./results.ts";
import { inviteRoster, previewRoster } from "./roster/invite.ts";
import { setSchedule } from "./scheduling.ts";
import { publishSeeds, startTournament } from "./seeding.ts";
import { advanceHigherSeed, reopenMatch } from "./unjudged.ts";
import { viewTournament } from "./views.ts";

export function tournamentRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  followingRoutes(api, platform);
  calendarRoutes(api, platform);

  api.handle("GET /api/tournaments", ({ query, viewer }) => listTournaments(db, query, viewer));
  api.handle("GET /api/tournaments/:id", ({ params, viewer }) => viewTournament(db, params.id, viewer));
  api.handle("GET /api/tournaments/:id/results.csv", async ({ params, reply }) => {
    const rows = resultRows(await viewTournament(db, params.id, null), platform.publicUrl);
    return sendCsv(reply, `versus-tournament-${params.id}.csv`, RESULT_COLUMNS, rows);
  });

  api.handle("GET /api/tournaments/:id/standings.csv", async ({ params, reply }) => {
    const rows = await standingRows(db, await viewTournament(db, params.id, null));
    return sendCsv(reply, `versus-tournament-${params.id}-standings.csv`, STANDING_COLUMNS, rows);
  });
  api.handle("GET /api/users/:id/placings", ({ params, query }) => listPlacings(db, query, params.id));

  api.handle("POST /api/tournaments/:id/entries", ({ params, body, viewer, once }) =>
    once(async (tx) => {
      await enterTournament(platform, tx, params.id, viewer.id, body.mediaId, body.entryFee);
      return viewTournament(tx, params.id, viewer);
    }),
  );
  api.handle("POST /api/tournaments/:id/leave", async ({ params, viewer }) => {
    await leaveTournament(platform, params.id, viewer.id);
    return viewTournament(db, params.id, viewer);
  });

  api.handle("POST /api/tournaments", ({ body, viewer, once }) =>
    once(async (tx) => viewTournament(tx, await createTournament(platform, tx, viewer.id, body), viewer)),
  );
  api.handle("POST /api/tournaments/:id/roster/preview", ({ params, body, viewer }) =>
    previewRoster(db, params.id, viewer.id, body),
  );
  api.handle("POST /api/tournaments/:id/roster", ({ params, body, viewer }) =>
    inviteRoster(platform, params.id, viewer.id, body),
  );
  api.handle("POST /api/tournaments/:id/entrants/:userId/approve", async ({ params, viewer }) => {
    await approveEntrant(platform, params, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/entrants/:userId/remove", async ({ params, body, viewer }) => {
    await removeEntrant(platform, params, viewer.id, body.reason);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/entrants/:userId/replace", async ({ params, body, viewer }) => {
    await replaceEntrant(platform, params, viewer.id, body.username);
    return viewTournament(db, params.id, viewer);
  });

  api.handle("PUT /api/tournaments/:id/seeds", async ({ params, body, viewer }) => {
    await publishSeeds(platform, db, params.id, viewer.id, body.userIds);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("PUT /api/tournaments/:id/schedule", async ({ params, body, viewer }) => {
    await setSchedule(platform, db, params.id, viewer.id, body);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/start", async ({ params, viewer }) => {
    await startTournament(platform, db, params.id, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/qualifier/close", async ({ params, viewer }) => {
    await closeQualifier(platform, params.id, viewer);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/matches/:battleId/reopen", async ({ params, viewer }) => {
    await reopenMatch(platform, params, viewer);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/matches/:battleId/advance", async ({ params, viewer }) => {
    await advanceHigherSeed(platform, params, viewer);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/remind", async ({ params, viewer }) => {
    await remindEntrants(platform, params.id, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("PUT /api/tournaments/:id/organisers/:userId", async ({ params, viewer }) => {
    await inviteCohost(platform, params, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("DELETE /api/tournaments/:id/organisers/:userId", async ({ params, viewer }) => {
    await removeCohost(platform, params, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/organisers/accept", async ({ params, viewer }) => {
    await acceptRole(platform, params.id, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("DELETE /api/tournaments/:id/judges/me", async ({ params, viewer }) => {
    await stepDown(platform, params.id, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
  cueRoutes(api, platform);
  controlRoutes(api, platform);
  nightRoutes(api, platform);
  rehearsalRoutes(api, platform);
  fieldRoutes(api, platform);
  api.handle("POST /api/tournaments/:id/cancel", async ({ params, viewer }) => {
    await cancelTournament(platform, params.id, viewer);
    return viewTournament(db, params.id, viewer);
  });
}
