import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { failedJobRoutes } from "./failed-jobs.ts";
import { feedbackRoutes } from "./feedback.ts";
import { integrationRoutes } from "./integration.ts";
import { overviewRoutes } from "./overview.ts";
import { personalData } from "./personal-data.ts";
import { operationRoutes } from "./routes.ts";

export { monitoringModule } from "./monitoring.ts";

export function operationsModule(platform: Platform): Module {
  return {
    name: "operations",
    personalData,
    routes(api) {
      operationRoutes(api, platform);
      integrationRoutes(api, platform);
      feedbackRoutes(api, platform);
      failedJobRoutes(api, platform);
      overviewRoutes(api, platform);
    },
  };
}
