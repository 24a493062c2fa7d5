import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadCrowns } from "../battles/index.ts";
import { findOpponents, listLeaders } from "./lists.ts";
import { listHistory, listRatingsOf } from "./views.ts";

export function ratingRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/leaderboard", ({ query }) => listLeaders(db, query));
  api.handle("GET /api/ratings/opponents", ({ query, viewer }) => findOpponents(db, viewer.id, query.arena));
  api.handle("GET /api/users/:id/crowns", ({ params }) => loadCrowns(db, params.id));
  api.handle("GET /api/users/:id/ratings", ({ params }) => listRatingsOf(db, params.id));
  api.handle("GET /api/users/:id/ratings/history", ({ params, query }) =>
    listHistory(db, params.id, query.arena),
  );
}
