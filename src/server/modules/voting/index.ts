// Takes the crowd's votes, and hands them to `battles` in batches.
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { browserIdOf, forgetOldGuests, mergeGuestVotes } from "../battles/index.ts";
import { votingRoutes } from "./routes.ts";

export { knowBrowser } from "./browsers.ts";
export { newReceipt } from "./receipts.ts";
export { admitToRoom, currentCode, isScreenKey, readTicket, renewScreenKey } from "./rooms.ts";
export { createTracer } from "./traces.ts";

export function votingModule(platform: Platform): Module {
  return {
    name: "voting",
    routes: (api) => votingRoutes(api, platform),
    afterSignIn: (userId, browserKey) => mergeGuestVotes(platform, userId, browserIdOf(browserKey)),
    jobs: [
      {
        ...scheduledJob("voting:forget-guests", "37 3 * * *", () => forgetOldGuests(platform.db)),
        lane: "heavy",
      },
    ],
  };
}
