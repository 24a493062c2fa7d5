import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { processMedia, processMediaJob } from "./process.ts";
import { mediaRoutes } from "./routes.ts";

export { claimMedia, dropGrant, setGrant } from "./grants.ts";
export { addPreparedVideo, supplyPreparedVideo } from "./prepared.ts";
export { mediaSettled } from "./process.ts";
export { loadMedia, readPoster } from "./views.ts";

export function mediaModule(platform: Platform): Module {
  return {
    name: "media",
    routes: (api) => mediaRoutes(api, platform),
    jobs: [processMediaJob.handle(({ mediaId }, context) => processMedia(platform, mediaId, context))],
  };
}
