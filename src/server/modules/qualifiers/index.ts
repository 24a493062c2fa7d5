import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { qualifierClosed, qualifierOpened } from "../tournaments/index.ts";
import { crowdPersonalData } from "./crowd/personal-data.ts";
import { dealEntries, dealJob, reviewOpenQualifiers } from "./judges/dealing.ts";
import { reportableFeedback } from "./judges/feedback.ts";
import { judgesPersonalData } from "./judges/personal-data.ts";
import { rankClosedQualifier } from "./record.ts";
import { reportableEntry } from "./reportable.ts";
import { postponeHolds, rankAgainJob } from "./review/screening.ts";
import { qualifierRoutes } from "./routes.ts";

export { judgePairs } from "./crowd/samples.ts";
export { countPicks, erasePickTraces, findTracedQualifiers, tracedVoters } from "./crowd/traces.ts";
export { assertByCrowd } from "./field.ts";
export { fillDesks } from "./judges/desk.ts";
export { assertMayRuleOnPicks } from "./review/referees.ts";
export { arePicksOpenToRulings, releaseRanking, ruleOnPicks } from "./review/rulings.ts";
export { heldRankings, pickScreeningDue, resumeRankings, settlePickScreening } from "./review/screening.ts";
export { prepareWhatIf } from "./review/what-if.ts";
export { rankClosedQualifier };

export function qualifiersModule(platform: Platform): Module {
  const { db } = platform;
  return {
    name: "qualifiers",
    routes: (api) => qualifierRoutes(api, platform),
    personalData: {
      exportData: (tx, userId) => ({
        ...judgesPersonalData.exportData(tx, userId),
        ...crowdPersonalData.exportData(tx, userId),
      }),
      consequences: async (tx, userId) => [
        ...(await judgesPersonalData.consequences(tx, userId)),
        ...(await crowdPersonalData.consequences(tx, userId)),
      ],
      async erase(tx, userId) {
        await judgesPersonalData.erase(tx, userId);
        await crowdPersonalData.erase(tx, userId);
      },
    },
    reportable: {
      qualifier_entry: reportableEntry(platform),
      qualifier_feedback: reportableFeedback(platform),
    },
    jobs: [
      qualifierOpened.listen("qualifiers:first-deal", ({ tournamentId }) =>
        dealEntries(platform, db, tournamentId),
      ),
      dealJob.handle(({ tournamentId }) => dealEntries(platform, db, tournamentId)),
      scheduledJob("qualifiers:review", "*/5 * * * *", () => reviewOpenQualifiers(platform)),
      qualifierClosed.listen("qualifiers:rank", ({ tournamentId }) =>
        rankClosedQualifier(platform, db, tournamentId),
      ),
      rankAgainJob.handle(({ tournamentId }) => rankClosedQualifier(platform, db, tournamentId)),
    ],
    afterOutage: postponeHolds,
  };
}
