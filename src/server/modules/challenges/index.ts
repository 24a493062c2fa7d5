import { personalData } from "./personal-data.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { endChallengeIfDue, endChallengeJob, postponeChallenges } from "./life-cycle.ts";
import { challengeRoutes } from "./routes.ts";

export { createChallenge } from "./life-cycle.ts";
export { joinChallenge } from "./pairing.ts";
export { listChallenges } from "./views.ts";

export function challengesModule(platform: Platform): Module {
  return {
    name: "challenges",
    personalData,
    routes: (api) => challengeRoutes(api, platform),
    jobs: [endChallengeJob.handle(({ challengeId }) => endChallengeIfDue(platform, challengeId))],
    afterOutage: postponeChallenges,
  };
}
