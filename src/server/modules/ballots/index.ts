import { personalData } from "./personal-data.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { ballotsChanged } from "../battles/index.ts";
import { createPublisher } from "./publishing.ts";
import { ballotRoutes } from "./routes.ts";
import { siteSigner } from "./signer.ts";

export { siteSigner };

export function ballotsModule(platform: Platform): Module {
  const signer = siteSigner(platform.folder);
  const publishDue = createPublisher(platform, signer);
  const publishJob = ballotsChanged.listen("ballots:publish", async ({ battleId }) => {
    await publishDue(battleId);
  });
  return {
    name: "ballots",
    personalData,
    routes: (api) => ballotRoutes(api, platform, signer, publishDue),
    // A long list takes seconds to write, which must not hold up a deadline.
    jobs: [{ ...publishJob, lane: "heavy" }],
  };
}
