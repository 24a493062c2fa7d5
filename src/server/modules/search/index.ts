import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattles } from "../battles/index.ts";
import { viewUsers } from "../profiles/index.ts";
import { findBattles, findPeople, findPosts } from "./results.ts";
import { trendingPosts, trendingTopics } from "./trending.ts";

export { recentPublicPosts, trendingTopics } from "./trending.ts";

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

export function searchModule(platform: Platform): Module {
  const { db } = platform;
  return {
    name: "search",
    routes(api) {
      api.handle("GET /api/search/posts", ({ query, viewer }) => findPosts(platform, viewer, query));
      api.handle("GET /api/search/users", async ({ query, viewer }) =>
        viewUsers(db, idsOf(await findPeople(db, viewer, query)), viewer),
      );
      api.handle("GET /api/search/battles", async ({ query, viewer }) =>
        viewBattles(db, idsOf(await findBattles(db, query)), viewer),
      );
      api.handle("GET /api/trending/hashtags", ({ query, viewer }) =>
        trendingTopics(platform, viewer, query.limit),
      );
      api.handle("GET /api/trending/posts", ({ query, viewer }) => trendingPosts(platform, viewer, query));
    },
  };
}
