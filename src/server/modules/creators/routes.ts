import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadAgreement, signAgreement } from "./agreement.ts";

export function creatorRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/influencers/agreement", async ({ viewer }) => ({
    agreement: await loadAgreement(db, viewer.id),
  }));
  api.handle("POST /api/influencers/agreement", ({ body, viewer }) => signAgreement(db, viewer.id, body));
}
