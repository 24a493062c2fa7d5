import { personalData } from "./personal-data.ts";
import { reportableTournament } from "./reportable.ts";
import "./tables.ts";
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
import { expireRehearsal, expireRehearsalJob } from "./rehearsal.ts";
import { tournamentRoutes } from "./routes.ts";
import { verifyStakes } from "./stakes.ts";

export { loadCrewNames, loadEntrants } from "./billing.ts";
export { enterTournament } from "./entries.ts";
export { removeEntry, restoreEntry } from "./entry-removal.ts";
export { assertMaySuspend, assertOrganiser, mayOrganise, partiesTo } from "./guards.ts";
export { createTournament } from "./hosting.ts";
export { advanceTournament, changeTournament, tournamentAdvanced } from "./life-cycle.ts";
export { listTournaments, listWithTimes } from "./lists.ts";
export { logAct } from "./log.ts";
export { notifyAudience } from "./news.ts";
export { changeAsOrganiser, loadAsOrganiser, loadAsOrganiserOrReferee } from "./organising.ts";
export { recordJudge } from "./panel.ts";
export { rankQualifier } from "./qualifier.ts";
export { defineQualifierJudging } from "./qualifier-judging.ts";
export { bracketLines } from "./rules/formats/elimination.ts";
export { isGalleryOpen, previewerIds } from "./sealing.ts";
export { publishSeeds, seedsAsOfNow, startTournament } from "./seeding.ts";
export { qualifierClosed, qualifierOpened } from "./stages.ts";
export { hasCredits } from "./stakes.ts";
export { allJudgeIds, loadTournament, organiserIds, type TournamentState } from "./state.ts";
export { viewTournament } from "./views.ts";

export function tournamentsModule(platform: Platform): Module {
  const { db } = platform;
  const find = (id: number) =>
    db.selectFrom("tournaments").select("id").where("id", "=", id).executeTakeFirst();
  return {
    name: "tournaments",
    notifiable,
    personalData: personalData(platform),
    routes: (api) => tournamentRoutes(api, platform),
    reportable: { tournament: reportableTournament(platform) },
    jobs: [
      ...followingJobs(platform),
      advanceTournamentJob.handle(({ tournamentId }) => advanceTournament(platform, db, tournamentId)),
      expireRehearsalJob.handle(({ tournamentId }) => expireRehearsal(platform, tournamentId)),
      battleStatusChanged.listen(
        "tournaments:battle-ended",
        ({ battleId }) => advanceAfterBattle(platform, battleId),
        // The bracket shows a review, and whether its result is held.
        (change) => whenEnded(change) || change.status === "review",
      ),
      mediaSettled.listen("tournaments:clip-settled", ({ mediaId }) => advanceAfterClip(platform, mediaId)),
    ],
    topics: { tournament: { mayJoin: async (id) => Boolean(await find(id)) } },
    afterOutage: (tx, outage) => postponeTournaments(platform, tx, outage),
    verify: verifyStakes,
  };
}
