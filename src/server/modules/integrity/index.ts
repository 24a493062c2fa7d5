import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadReport, voidRing } from "./report.ts";
import { sweepTraces } from "./sweep.ts";

export function integrityModule(platform: Platform): Module {
  return {
    name: "integrity",
    routes(api) {
      api.handle("GET /api/battles/:id/integrity", ({ params, viewer }) =>
        loadReport(platform, params.id, viewer),
      );
      api.handle("POST /api/battles/:id/void", ({ params, body, viewer }) =>
        voidRing(platform, params.id, viewer, body),
      );
    },
    // A large battle takes a while, which must not hold up a deadline.
    jobs: [
      { ...scheduledJob("integrity:sweep", "11 * * * *", () => sweepTraces(platform.db)), lane: "heavy" },
    ],
  };
}
