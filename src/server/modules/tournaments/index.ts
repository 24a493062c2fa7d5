import { withTitle } from "../../platform/titles.ts";
import { personalData } from "./personal-data.ts";
import { reportableTournament } from "./reportable.ts";
import "./tables.ts";
import { idIn } from "../../../contract/api/fields.ts";
import { ARENAS } from "../../../contract/arenas.ts";
import { nameFormats } from "../../../contract/stages.ts";
import { t, word } from "../../../contract/words.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { battleStatusChanged, whenEnded } from "../battles/index.ts";
import { mediaSettled } from "../media/index.ts";
import { followingJobs } from "./following.ts";
import {
  advanceAfterBattle,
  advanceAfterClip,
  advanceTournament,
  advanceTournamentJob,
} from "./life-cycle.ts";
import { notifiable } from "./notifiable.ts";
import { postponeTournaments } from "./outage.ts";
import { tournamentRoutes } from "./routes.ts";
import { verifyStakes } from "./stakes.ts";

export { enterTournament } from "./entries.ts";
export { removeEntry, restoreEntry } from "./entry-removal.ts";
export { assertMayOrganise, assertMaySuspend, assertOrganiser, mayOrganise, partiesTo } from "./guards.ts";
export { createTournament } from "./hosting.ts";
export { advanceTournament, tournamentAdvanced } from "./life-cycle.ts";
export { listWithTimes } from "./lists.ts";
export { rankQualifier } from "./qualifier.ts";
export { defineQualifierJudging } from "./qualifier-judging.ts";
export { bracketLines } from "./rules/formats/elimination.ts";
export { isGalleryOpen, previewerIds } from "./sealing.ts";
export { publishSeeds, seedsAsOfNow, startTournament } from "./seeding.ts";
export { qualifierClosed, qualifierOpened } from "./stages.ts";
export { hasCredits } from "./stakes.ts";
export { loadTournament, organiserIds, type TournamentState } from "./state.ts";
export { viewTournament } from "./views.ts";

export function tournamentsModule(platform: Platform): Module {
  const { db } = platform;
  const find = (id = 0) => db.selectFrom("tournaments").selectAll().where("id", "=", id).executeTakeFirst();
  return {
    name: "tournaments",
    notifiable,
    personalData: personalData(platform),
    routes: (api) => tournamentRoutes(api, platform),
    reportable: { tournament: reportableTournament(platform) },
    jobs: [
      ...followingJobs(platform),
      advanceTournamentJob.handle(({ tournamentId }) => advanceTournament(platform, db, tournamentId)),
      battleStatusChanged.listen(
        "tournaments:battle-ended",
        ({ battleId }) => advanceAfterBattle(platform, battleId),
        whenEnded,
      ),
      mediaSettled.listen("tournaments:clip-settled", ({ mediaId }) => advanceAfterClip(platform, mediaId)),
    ],
    topics: { tournament: { mayJoin: async (id) => Boolean(await find(id)) } },
    previews: {
      async "/tournaments/:id"({ params }) {
        const tournament = await find(idIn(params.id));
        if (!tournament) return null;
        const { title, description, arena, size, stages } = withTitle(tournament);
        return {
          title,
          description:
            description ||
            t("A tournament for up to {size, number} in the {arena} arena. Format: {formats}.", {
              arena: word(ARENAS[arena].name),
              size,
              formats: nameFormats(stages.map(({ format }) => format)),
            }),
        };
      },
    },
    afterOutage: (tx, outage) => postponeTournaments(platform, tx, outage),
    verify: verifyStakes,
  };
}
