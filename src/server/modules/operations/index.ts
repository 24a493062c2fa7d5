import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { feedbackRoutes } from "./feedback.ts";
import { operationRoutes } from "./routes.ts";

export function operationsModule(platform: Platform): Module {
  return {
    name: "operations",
    routes(api) {
      operationRoutes(api, platform);
      feedbackRoutes(api, platform);
    },
  };
}
