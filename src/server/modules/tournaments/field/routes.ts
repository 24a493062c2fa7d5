import { msg } from "../../../../contract/words.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { findMember, loadTournament } from "../state.ts";
import { viewTournament } from "../views.ts";
import { checkIn, setCheckIn } from "./check-in.ts";
import { addClaims, claimPlace, findClaim, listClaims, revokeClaim } from "./claims.ts";
import { findCrew, joinCrew, leaveCrew, nameCrew } from "./crews.ts";
import { urlOf } from "./links.ts";

const isForCrew = (token: string) => token.startsWith("crew.");

export function fieldRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/tournaments/:id/claims", ({ params, viewer }) =>
    listClaims(platform, params.id, viewer.id),
  );
  api.handle("POST /api/tournaments/:id/claims", async ({ params, body, viewer }) => {
    await addClaims(platform, params.id, viewer.id, body.people);
    return listClaims(platform, params.id, viewer.id);
  });
  api.handle("DELETE /api/tournaments/:id/claims/:claimId", async ({ params, viewer }) => {
    await revokeClaim(platform, params, viewer.id);
    return listClaims(platform, params.id, viewer.id);
  });
  api.handle("POST /api/tournaments/:id/claim/check", async ({ params: { id }, body: { token }, viewer }) => {
    const tournament = await loadTournament(db, id);
    return isForCrew(token)
      ? { kind: "crew" as const, name: findCrew(platform, tournament, token).crewName ?? "" }
      : { kind: "place" as const, name: (await findClaim(platform, db, tournament, token, viewer?.id)).name };
  });
  api.handle("POST /api/tournaments/:id/claim", async ({ params, body: { token }, viewer }) => {
    await (isForCrew(token) ? joinCrew : claimPlace)(platform, params.id, viewer.id, token);
    return viewTournament(db, params.id, viewer);
  });

  api.handle("GET /api/tournaments/:id/crew-link", async ({ params: { id }, viewer }) => {
    const key = findMember(await loadTournament(db, id), viewer.id)?.crewKey;
    if (!key) throw forbidden("not_entrant", msg("You haven't formed a crew here."));
    return { url: urlOf(platform, id, { kind: "crew", id: viewer.id, key }) };
  });
  api.handle("PUT /api/tournaments/:id/entrants/:userId/crew", async ({ params, body, viewer }) => {
    await nameCrew(platform, params, viewer, body.name);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("DELETE /api/tournaments/:id/crew/:userId", async ({ params, viewer }) => {
    await leaveCrew(platform, params, viewer.id);
    return viewTournament(db, params.id, viewer);
  });

  api.handle("PUT /api/tournaments/:id/check-in", async ({ params, body, viewer }) => {
    await setCheckIn(platform, params.id, viewer.id, body.isOpen);
    return viewTournament(db, params.id, viewer);
  });
  api.handle("POST /api/tournaments/:id/entrants/:userId/check-in", async ({ params, viewer }) => {
    await checkIn(platform, params, viewer.id);
    return viewTournament(db, params.id, viewer);
  });
}
