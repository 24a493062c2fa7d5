import { personalData } from "./personal-data.ts";
import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { notifiable } from "./notifiable.ts";
import { reportableAd } from "./reportable.ts";
import { adRoutes } from "./routes.ts";
import { verifyAds } from "./verify.ts";
import { sweepMarks } from "./viewers.ts";

export { approveAd } from "./life-cycle.ts";
export { submitAd } from "./submitting.ts";

export function adsModule(platform: Platform): Module {
  return {
    name: "ads",
    notifiable,
    personalData: personalData(platform),
    routes: (api) => adRoutes(api, platform),
    reportable: { ad: reportableAd(platform) },
    jobs: [scheduledJob("ads:sweep", "7 * * * *", () => sweepMarks(platform.db))],
    verify: verifyAds,
  };
}
