import { secondsFromNow } from "../../platform/database/index.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { resumeScreenings, ruleOnVotes } from "../battles/index.ts";
import { releaseRanking, resumeRankings, ruleOnPicks } from "../qualifiers/index.ts";
import { subjectOf } from "./battle-poll.ts";
import { listHeldResults } from "./held-results.ts";
import { qualifierSubject } from "./qualifier-poll.ts";
import { loadPicksReport } from "./qualifier-report.ts";
import { pickScreeningJob } from "./qualifier-screening.ts";
import { loadReport } from "./report.ts";
import { screeningJob } from "./screening.ts";
import { createSearcher, setVoided } from "./searches.ts";
import { sweepTraces } from "./sweep.ts";

export { heldResults } from "./held-results.ts";

/** Longer than a search may take. */
const STALLED_SECONDS = 900;

export function integrityModule(platform: Platform): Module {
  const search = createSearcher(platform);
  return {
    name: "integrity",
    routes(api) {
      api.handle("GET /api/admin/held-results", ({ query, viewer }) =>
        listHeldResults(platform.db, viewer, query),
      );
      api.handle("GET /api/battles/:id/integrity", ({ params, viewer }) =>
        loadReport(platform.db, search, params.id, viewer),
      );
      for (const action of ["void", "restore"] as const)
        api.handle(`POST /api/battles/:id/${action}`, ({ params: { id }, body: { group, reason }, viewer }) =>
          ruleOnVotes(platform, id, viewer, { action, reason, group }, (tx) =>
            setVoided(tx, subjectOf(id), group, action === "void"),
          ),
        );

      api.handle("GET /api/tournaments/:id/qualifier/integrity", ({ params, viewer }) =>
        loadPicksReport(platform.db, search, params.id, viewer),
      );
      for (const action of ["void", "restore"] as const)
        api.handle(`POST /api/tournaments/:id/qualifier/${action}`, ({ params: { id }, body, viewer }) =>
          ruleOnPicks(platform, id, viewer, { action, ...body }, (tx) =>
            setVoided(tx, qualifierSubject(id), body.group, action === "void"),
          ),
        );
      api.handle("POST /api/tournaments/:id/qualifier/release", ({ params, body, viewer }) =>
        releaseRanking(platform, params.id, viewer, body.reason),
      );
    },
    jobs: [
      screeningJob(platform, search),
      pickScreeningJob(platform, search),
      scheduledJob("integrity:resume", "*/15 * * * *", async () => {
        await resumeScreenings(platform, secondsFromNow(-STALLED_SECONDS));
        await resumeRankings(platform.db, secondsFromNow(-STALLED_SECONDS));
      }),
      // A large battle takes a while, which must not hold up a deadline.
      { ...scheduledJob("integrity:sweep", "11 * * * *", () => sweepTraces(platform.db)), lane: "heavy" },
    ],
  };
}
