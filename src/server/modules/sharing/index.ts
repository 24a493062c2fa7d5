// What other sites and apps show of a battle, an arena or a tournament: previews, pictures, videos and embeds.
import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { followArenas } from "../arenas/index.ts";
import { personalData } from "./celebrations.ts";
import { pagePreviews, pageTopics } from "./previews.ts";
import { sharingRoutes } from "./routes.ts";
import { makeVideo, makeVideoJob } from "./video/make.ts";
import { sweepVideos } from "./video/store.ts";

export function sharingModule(platform: Platform): Module {
  const arenas = followArenas(platform);
  return {
    name: "sharing",
    routes: (api) => sharingRoutes(api, platform, arenas),
    previews: pagePreviews(platform, arenas),
    pageTopics,
    personalData,
    jobs: [
      makeVideoJob.handle((video, { signal }) => makeVideo(platform, video, signal)),
      scheduledJob("sharing:sweep-videos", "41 * * * *", () => sweepVideos(platform)),
    ],
  };
}
