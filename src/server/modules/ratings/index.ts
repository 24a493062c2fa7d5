import { personalData } from "./personal-data.ts";
import "./tables.ts";
import { defineJob, scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { battleStatusChanged, whenEnded } from "../battles/index.ts";
import { rateBacklog, rateEntrantsOf, unsettleIdle } from "./rating.ts";
import { ratingRoutes } from "./routes.ts";
import { verifyRatings } from "./verify.ts";

export { loadRatings } from "./views.ts";

/** For battles that ended with nobody listening, such as before the site had ratings. */
const backlogJob = defineJob<object>("ratings:backlog");

export function ratingsModule(platform: Platform): Module {
  const { db } = platform;
  const queueBacklog = () => backlogJob.queue(db, {}, { key: "all" });
  return {
    name: "ratings",
    personalData,
    routes: (api) => ratingRoutes(api, platform),
    jobs: [
      battleStatusChanged.listen(
        "ratings:battle-ended",
        ({ battleId }) => rateEntrantsOf(platform, battleId),
        whenEnded,
      ),
      backlogJob.handle(async () => {
        if (await rateBacklog(platform)) await queueBacklog();
      }),
      scheduledJob("ratings:unsettle-idle", "23 * * * *", () => unsettleIdle(db)),
    ],
    start: queueBacklog,
    verify: verifyRatings,
  };
}
