import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { listActs, signedLog } from "../log.ts";
import { assertTournamentExists } from "../state.ts";
import { viewTournament } from "../views.ts";
import { editTournament } from "./editing.ts";
import { pauseTournament, resumeTournament } from "./pausing.ts";
import { setResult } from "./results.ts";

export function controlRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("PATCH /api/tournaments/:id", async ({ params, body, viewer }) => {
    await editTournament(platform, params.id, viewer.id, body);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/pause", async ({ params, body, viewer }) => {
    await pauseTournament(platform, params.id, viewer.id, body.reason);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/resume", async ({ params, viewer }) => {
    await resumeTournament(platform, params.id, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("PUT /api/tournaments/:id/result", async ({ params, body, viewer }) => {
    await setResult(platform, params.id, viewer.id, body);
    return viewTournament(db, params.id, viewer);
  });

  api.handle("GET /api/tournaments/:id/log", async ({ params, query }) => {
    await assertTournamentExists(db, params.id);
    return listActs(db, params.id, query);
  });
  api.handle("GET /api/tournaments/:id/log.json", async ({ params, reply }) => {
    await assertTournamentExists(db, params.id);
    return reply.type("application/json; charset=utf-8").send(JSON.stringify(await signedLog(db, params.id)));
  });
}
