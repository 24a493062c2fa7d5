// What a link to a battle or an arena shows: its preview and its picture.
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { battlePageTopics, battlePreviews } from "./previews.ts";
import { sharingRoutes } from "./routes.ts";

export function sharingModule(platform: Platform): Module {
  return {
    name: "sharing",
    routes: (api) => sharingRoutes(api, platform),
    previews: battlePreviews(platform.db),
    pageTopics: battlePageTopics,
  };
}
