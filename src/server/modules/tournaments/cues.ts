// What an organiser does to a match on stage.

import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { closeVoting, openVoting, revealUpTo, viewBattle } from "../battles/index.ts";
import { assertNotPaused } from "./guards.ts";
import { showVote } from "./night.ts";
import { changeAsOrganiser } from "./organising.ts";
import type { TournamentState } from "./state.ts";

export function cueRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  async function cue(
    battleId: number,
    viewer: Viewer,
    carryOut: (tx: Db, tournament: TournamentState, isPerforming: boolean) => Promise<void>,
  ) {
    const { tournamentId, entries, host } = await viewBattle(db, battleId, null);
    if (!tournamentId) {
      throw host?.id === viewer.id
        ? conflict("not_on_stage", msg("This battle isn't on stage, so it opens and closes by itself."))
        : forbidden("not_host", msg("Only a tournament's organisers open and close its matches."));
    }
    await changeAsOrganiser(platform, db, tournamentId, viewer.id, async (tx, tournament) => {
      await carryOut(
        tx,
        tournament,
        entries.some(({ userId }) => userId === viewer.id),
      );
    });
    return viewBattle(db, battleId, viewer);
  }

  api.handle("POST /api/battles/:id/open", ({ params, body, viewer }) =>
    cue(params.id, viewer, async (tx, tournament) => {
      assertNotPaused(tournament);
      await openVoting(platform, tx, params.id, body);
      await showVote(platform, tx, tournament.id, params.id);
    }),
  );
  api.handle("POST /api/battles/:id/close", ({ params, viewer }) =>
    cue(params.id, viewer, async (tx, _tournament, isPerforming) => {
      // Or they could stop the vote while they are ahead.
      if (isPerforming)
        throw forbidden(
          "involved",
          msg("You are in this match, so another organiser closes it, or its time does."),
        );
      await closeVoting(platform, tx, params.id);
    }),
  );
  api.handle("POST /api/battles/:id/reveal", ({ params, body, viewer }) =>
    cue(params.id, viewer, (tx) => revealUpTo(platform, tx, params.id, body.step)),
  );
}
