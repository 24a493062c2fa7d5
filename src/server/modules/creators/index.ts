import { personalData } from "./personal-data.ts";
import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { notifiable } from "./notifiable.ts";
import { verifyPartnerships } from "./partnerships/escrow.ts";
import { settleDue } from "./partnerships/life-cycle.ts";
import { creatorRoutes } from "./routes.ts";

export { hasSignedAgreement, signAgreement } from "./agreement.ts";
export { loadSummary as loadEarnings } from "./earnings.ts";
export { makeOffer } from "./partnerships/offers.ts";
export { takeStep } from "./partnerships/steps.ts";
export { loadTicketPrice } from "./tickets.ts";

export function creatorsModule(platform: Platform): Module {
  return {
    name: "creators",
    notifiable,
    personalData: personalData(platform),
    routes: (api) => creatorRoutes(api, platform),
    jobs: [scheduledJob("creators:settle-due", "* * * * *", ({ signal }) => settleDue(platform, signal))],
    verify: verifyPartnerships,
  };
}
