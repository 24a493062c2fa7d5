import { personalData } from "./personal-data.ts";
import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { mediaSettled } from "../media/index.ts";
import { reportableStory } from "./reportable.ts";
import { storyRoutes } from "./routes.ts";
import { publishWaiting, sweepStories } from "./writing.ts";

export { createStory } from "./writing.ts";

export function storiesModule(platform: Platform): Module {
  return {
    name: "stories",
    personalData,
    routes: (api) => storyRoutes(api, platform),
    reportable: { story: reportableStory },
    jobs: [
      mediaSettled.listen("stories:file-settled", ({ mediaId }) => publishWaiting(platform, mediaId)),
      scheduledJob("stories:sweep", "11 * * * *", () => sweepStories(platform.db)),
    ],
  };
}
