// What other sites and apps show of a battle, an arena or a tournament: previews, pictures and embeds.
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { pagePreviews, pageTopics } from "./previews.ts";
import { sharingRoutes } from "./routes.ts";

export function sharingModule(platform: Platform): Module {
  return {
    name: "sharing",
    routes: (api) => sharingRoutes(api, platform),
    previews: pagePreviews(platform.db),
    pageTopics,
  };
}
