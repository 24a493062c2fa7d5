import { msg } from "../../../contract/words.ts";
import { type Db, readClock, transact } from "../../platform/database/index.ts";
import { forbidden, signedOut } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { knowBrowser, readTicket } from "../voting/index.ts";
import { takeUpRole } from "./cohosts.ts";
import { assertNotEnded, assertOrganiser } from "./guards.ts";
import { roomOf } from "./matches.ts";
import { readNight, viewNight } from "./night.ts";
import { cueRehearsal, endRehearsal, voteInRehearsal } from "./rehearsal.ts";
import { loadTournament, type TournamentState } from "./state.ts";

export function rehearsalRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  /** Not through `changeTournament`, since the tournament itself doesn't change. */
  async function direct(
    id: number,
    viewer: Viewer,
    change: (tx: Db, tournament: TournamentState) => Promise<void>,
  ) {
    await transact(db, async (tx) => {
      const tournament = await takeUpRole(
        platform,
        tx,
        await loadTournament(tx, id, { lock: true }),
        viewer.id,
      );
      assertOrganiser(tournament, viewer.id);
      await change(tx, tournament);
    });
    return viewNight(db, id);
  }

  api.handle("PUT /api/tournaments/:id/rehearsal", ({ params, body, viewer }) =>
    direct(params.id, viewer, (tx, tournament) => {
      assertNotEnded(tournament);
      return cueRehearsal(platform, tx, params.id, body);
    }),
  );
  api.handle("DELETE /api/tournaments/:id/rehearsal", ({ params, viewer }) =>
    direct(params.id, viewer, (tx) => endRehearsal(platform, tx, params.id)),
  );

  // A phone needs what it will need on the night, or the rehearsal would prove nothing.
  api.handle("PUT /api/tournaments/:id/rehearsal/vote", async ({ params, body, viewer, request, reply }) => {
    const [{ stageVoters, rehearsal }, time] = await Promise.all([
      readNight(platform, params.id),
      readClock(db),
    ]);
    return voteInRehearsal(platform, params.id, body.side, () => {
      if (viewer && rehearsal?.judges.some(({ id }) => id === viewer.id)) return { judgeId: viewer.id };
      if (stageVoters === "members" && !viewer) throw signedOut();
      const browserKey = knowBrowser(platform, { request, reply });
      const ticket = readTicket(platform, request, browserKey);
      const isInRoom = ticket.room === roomOf(params.id) && new Date(ticket.ticketEndsAt) > time;
      if (stageVoters === "room" && !isInRoom)
        throw forbidden(
          "not_in_room",
          msg("Only the room votes in this one. Scanning the code on its big screen lets you in."),
        );
      return { key: viewer ? `user:${viewer.id}` : `browser:${browserKey}` };
    });
  });
}
