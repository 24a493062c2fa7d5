import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Moderation } from "./context.ts";
import { settleSuspension, suspensionEndJob } from "./decisions.ts";
import { sweepRecords } from "./kept-records.ts";
import { notifiable } from "./notifiable.ts";
import { personalData } from "./personal-data.ts";
import { moderationRoutes } from "./routes.ts";
import { screenJob, screenWritten } from "./screening.ts";

export { appealsFor } from "./appeals.ts";
export { casesFor } from "./queue.ts";
export { fileReport } from "./reporting.ts";
export { addWord } from "./watched-words.ts";

export function moderationModule(platform: Platform, things: Moderation["things"]): Module {
  const moderation = { platform, things };
  return {
    name: "moderation",
    notifiable,
    routes: (api) => moderationRoutes(api, moderation),
    jobs: [
      screenJob.handle((written) => screenWritten(moderation, written)),
      scheduledJob("moderation:sweep-records", "41 * * * *", () => sweepRecords(platform)),
      suspensionEndJob.handle(({ userId }) => settleSuspension(platform, platform.db, userId)),
    ],
    personalData: personalData(platform),
  };
}
