import { idIn } from "../../../contract/api/fields.ts";
import { personalData } from "./personal-data.ts";
import { findChallenge } from "./views.ts";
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
    previews: {
      async "/challenges/:id"({ params }) {
        const id = idIn(params.id);
        const challenge = id && (await findChallenge(platform.db, id, null));
        if (!challenge) return null;
        return {
          title: challenge.title,
          description: challenge.description,
          image: challenge.video?.posterUrl ?? undefined,
        };
      },
    },
    afterOutage: postponeChallenges,
  };
}
