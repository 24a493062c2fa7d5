import type { FastifyRequest } from "fastify";
import { type Api, networkOf } from "../../platform/http/index.ts";
import { type Platform, within } from "../../platform/platform.ts";
import { countInteraction, takeBackLike } from "./counting.ts";
import { approveAd, rejectAd, steerAd } from "./life-cycle.ts";
import { activeAds, campaignsBy, campaignsIn, loadCampaign, loadReport } from "./lists.ts";
import { submitAd } from "./submitting.ts";
import type { AdViewer } from "./viewers.ts";

const STEERING = { pause: "paused", resume: "active", end: "ended" } as const;

const viewerOf = (request: FastifyRequest): AdViewer => ({
  userId: request.viewer?.id,
  address: networkOf(request),
});

export function adRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/ads/active", ({ request }) => activeAds(platform, viewerOf(request)));
  api.handle("POST /api/ads/interaction", ({ body, request }) =>
    countInteraction(platform, body.adId, body.interactionType, viewerOf(request)),
  );
  api.handle("POST /api/ads/:id/click", ({ params, request }) =>
    countInteraction(platform, params.id, "click", viewerOf(request)),
  );
  api.handle("DELETE /api/ads/:id/like", ({ params, request }) =>
    takeBackLike(platform, params.id, viewerOf(request)),
  );

  api.handle("POST /api/ads", ({ body, viewer, once }) =>
    once(async (tx) =>
      loadCampaign(tx, await submitAd(within(platform, tx), { ...body, userId: viewer.id })),
    ),
  );
  api.handle("GET /api/ads/mine", ({ query, viewer }) => campaignsBy(db, viewer.id, query));
  api.handle("GET /api/ads/:id/report", ({ params, viewer }) => loadReport(db, params.id, viewer.id));
  for (const action of ["pause", "resume", "end"] as const) {
    api.handle(`POST /api/ads/:id/${action}`, async ({ params, viewer }) => {
      await steerAd(platform, params.id, viewer.id, STEERING[action]);
      return loadCampaign(db, params.id);
    });
  }

  api.handle("GET /api/admin/ads", ({ query }) => campaignsIn(db, query.status, query));
  api.handle("POST /api/admin/ads/:id/approve", async ({ params, viewer }) => {
    await approveAd(platform, params.id, viewer.id);
    return loadCampaign(db, params.id);
  });
  api.handle("POST /api/admin/ads/:id/reject", async ({ params, body, viewer }) => {
    await rejectAd(platform, params.id, viewer.id, body.reason);
    return loadCampaign(db, params.id);
  });
}
