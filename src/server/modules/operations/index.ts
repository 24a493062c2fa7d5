import { openShelf } from "../../platform/backup/shelf.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { backupJobs, backupNotifiable } from "./backups/jobs.ts";
import { backupRoutes } from "./backups/routes.ts";
import { checklistRoutes } from "./checklist/routes.ts";
import { failedJobRoutes } from "./failed-jobs.ts";
import { feedbackRoutes } from "./feedback.ts";
import { integrationRoutes } from "./integration.ts";
import { overviewRoutes } from "./overview.ts";
import { personalData } from "./personal-data.ts";
import { operationRoutes } from "./routes.ts";

export { forgetBackupState } from "./backups/state.ts";
export { checkDisk, checkHttps, checkMail, type Finding } from "./checklist/checks.ts";
export { monitoringModule } from "./monitoring.ts";

export function operationsModule(platform: Platform): Module {
  const shelf = openShelf(platform);
  return {
    name: "operations",
    personalData,
    jobs: backupJobs(platform, shelf),
    notifiable: backupNotifiable,
    routes(api) {
      operationRoutes(api, platform);
      integrationRoutes(api, platform);
      feedbackRoutes(api, platform);
      failedJobRoutes(api, platform);
      overviewRoutes(api, platform);
      backupRoutes(api, platform, shelf);
      checklistRoutes(api, platform, shelf);
    },
  };
}
