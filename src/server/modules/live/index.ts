import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { selectVisible } from "./access.ts";
import { battleJobs } from "./battles/seats.ts";
import { streamRoutes } from "./routes.ts";

export function liveModule(platform: Platform): Module {
  const { db } = platform;
  return {
    name: "live",
    routes(api) {
      streamRoutes(api, platform);
    },
    jobs: [...battleJobs(platform)],
    topics: {
      stream: {
        mayJoin: async (id, viewer) =>
          (await selectVisible(db, viewer).where("id", "=", id).execute()).length > 0,
        countsWatchers: true,
      },
    },
  };
}
