// Takes the crowd's votes, and hands them to `battles` in batches.
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { votingRoutes } from "./routes.ts";

export function votingModule(platform: Platform): Module {
  return { name: "voting", routes: (api) => votingRoutes(api, platform) };
}
